package gavel;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.util.Scanner;
import java.util.StringTokenizer;

/** Reads and prints as standard-input programs commonly do, so that the archive holds the classes for it. */
public final class Stdio {
    public static void main(String[] args) throws IOException {
        new Scanner(System.in).hasNext();
        new BufferedReader(new InputStreamReader(new DataInputStream(System.in))).readLine();
        new StreamTokenizer(new StringReader("1")).nextToken();
        var words = new Scanner("1 2 0.5 a b\n");
        var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.printf("%d %d %.3f %s%n", words.nextInt(), words.nextLong(), words.nextDouble(), words.next());
        out.println(new StringTokenizer(words.nextLine()).nextToken().split("\\s+")[0]);
        out.flush();
    }
}
