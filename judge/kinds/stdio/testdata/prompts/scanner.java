import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Name: ");
        System.out.println("Hello, " + in.nextLine());
        System.out.printf("%d numbers: ", 2);
        System.out.println(in.nextInt() + in.nextInt());
        int sum = 0;
        for (System.out.print("> "); in.hasNextInt(); System.out.print('>')) sum += in.nextInt();
        System.out.println(sum);
    }
}
