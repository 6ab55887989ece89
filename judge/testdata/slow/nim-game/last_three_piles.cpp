class Solution {
public:
    bool canWinNim(int n) {
        bool a = true, b = true, c = true;
        for (long pile = 4; pile <= n; pile++) tie(a, b, c) = tuple(b, c, !(a && b && c));
        return c;
    }
};
