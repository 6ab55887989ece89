const bool ZERO_WINS = false;

class Solution {
    int largest;
    unordered_map<int, bool> memo;

    bool wins(int left) {
        if (auto known = memo.find(left); known != memo.end()) return known->second;
        for (int n = largest; n >= 1; n--)
            if (n >= left || !wins(left - n)) return memo[left] = true;
        return memo[left] = false;
    }

public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        largest = maxChoosableInteger;
        if (desiredTotal == 0) return ZERO_WINS;
        if (largest * (largest + 1) / 2 < desiredTotal) return false;
        return wins(desiredTotal);
    }
};
