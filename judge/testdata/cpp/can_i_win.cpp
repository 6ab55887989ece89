class Solution {
public:
    unordered_map<int, bool> memo;

    bool wins(int most, int used, int left) {
        if (memo.count(used)) return memo[used];
        for (int n = 1; n <= most; n++)
            if (!(used >> n & 1) && (n >= left || !wins(most, used | 1 << n, left - n))) return memo[used] = true;
        return memo[used] = false;
    }

    bool canIWin(int most, int total) { return total > 0 && most * (most + 1) / 2 >= total && wins(most, 0, total); }
};
// problem: can-i-win
