class Solution {
    private static final Map<Integer, Boolean> memo = new HashMap<>();

    public boolean canIWin(int max, int total) {
        return total > 0 && max * (max + 1) / 2 >= total && canIWin(max, 0, total);
    }

    private boolean canIWin(int max, int used, int left) {
        Boolean known = memo.get(used);
        if (known != null) return known;
        boolean wins = false;
        for (int n = 1; n <= max && !wins; n++) {
            wins = (used >> n & 1) == 0 && (n >= left || !canIWin(max, used | 1 << n, left - n));
        }
        memo.put(used, wins);
        return wins;
    }
}
// problem: can-i-win
