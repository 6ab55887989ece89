const bool ZERO_WINS = false;

class Solution {
    int largest;
    unordered_map<int, bool> memo;

    bool wins(int used, int left) {
        if (auto known = memo.find(used); known != memo.end()) return known->second;
        for (int n = largest; n >= 1; n--)
            if (!(used >> n & 1) && (n >= left || !wins(used | 1 << n, left - n))) return memo[used] = true;
        return memo[used] = false;
    }

public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        largest = maxChoosableInteger;
        if (desiredTotal == 0) return ZERO_WINS;
        return wins(0, desiredTotal);
    }
};
