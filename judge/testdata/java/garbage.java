class Solution {
    static long[] table = new long[30_000_000];

    public int[][] echoGrid(int[][] value) {
        Arrays.fill(table, 1);
        return value;
    }
}
// problem: echo-grid
