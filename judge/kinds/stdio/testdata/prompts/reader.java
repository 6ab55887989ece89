import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Name: ");
        System.out.println("Hello, " + in.readLine());
        System.out.print("Two: ");
        String[] two = in.readLine().split(" ");
        System.out.println(Integer.parseInt(two[0]) + Integer.parseInt(two[1]));
        System.out.print("More: ");
        System.out.println(in.lines().mapToInt(Integer::parseInt).sum());
    }
}
