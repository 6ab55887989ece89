vector<char> table(1ULL << 60);

class Solution {
public:
    double half(int n) { return (table[0] = n) / 2.0; }
};
// problem: half
// verdict: memory_limit_exceeded
