class Solution {
public:
    double half(int n) { return n / (n - 1); }
};
// problem: half
// verdict: runtime_error
// shows: division by zero
