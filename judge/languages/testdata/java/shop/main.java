package shop;

import java.util.Scanner;

class Unrelated {
    java.awt.Point outsideTheBaseModule;

    void main() {}
}

class Till {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        switch (args[0]) {
            case "depth" -> System.out.println(Depth.of(n));
            case "crash" -> System.out.println(1 / n);
            case "fill" -> System.out.println(new byte[n][1 << 20].length);
            default -> System.exit(n);
        }
    }
}
