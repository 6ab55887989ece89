class Solution {
    static int fail() {
        System.out.println("before"); return 1 / (calls - calls);
    }

    static int calls;

    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

    public double misbehave(int mode) {
        switch (mode) {
            case 0: return ++calls;
            case 1: System.out.print("false\0"); System.out.write(0xFE); break;
            case 2: System.out.println("leaving"); System.exit(0);
            case 3: return fail();
            case 4: return depth(10_000) / 10_000;
            case 5: return depth(-1);
            case 6: for (int i = 0; i < 200_000; i++) System.out.println("x".repeat(1000)); break;
            case 7: return new long[75_000_000].length / 75_000_000;
            case 8: for (long end = System.currentTimeMillis() + 60_000; System.currentTimeMillis() < end;); break;
            case 9: return Double.NaN;
        }
        return 1;
    }
}
