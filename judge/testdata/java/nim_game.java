/* Written in an IDE. */
package course.week1;

import java.io.PrintWriter;

public class Solution {
    static int calls;

    static boolean canWinNim(int n) {
        try (PrintWriter out = new PrintWriter(System.out)) {
            out.println("größe " + BigInteger.valueOf(++calls) + " " + new Pair<>(1, 2).getKey());
        }
        return n % 4 != 0;
    }

    public static void main(String[] args) {
        System.out.println(canWinNim(new Scanner(System.in).nextInt()));
    }
}
// problem: nim-game
// shows: größe 1 1
