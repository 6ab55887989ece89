package shop;

public class Depth {
    static int of(int n) {
        return n == 0 ? 0 : of(n - 1) + 1;
    }
}
