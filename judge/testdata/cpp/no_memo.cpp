class Solution {
    bool wins(int largest, int used, int left) {
        for (int number = largest; number >= 1; number--) {
            if (!(used >> number & 1) && (number >= left || !wins(largest, used | 1 << number, left - number))) return true;
        }
        return false;
    }

public:
    bool canIWin(int largest, int total) {
        return total > 0 && largest * (largest + 1) / 2 >= total && wins(largest, 0, total);
    }
};
// problem: can-i-win
// verdict: time_limit_exceeded
