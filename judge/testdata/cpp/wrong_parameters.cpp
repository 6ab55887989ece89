class Solution {
public:
    double half(int n, int by) { return n / by; }
};
// problem: half
// verdict: compile_error
// shows: double half(int n)
// hides: driver
// hides: gavel
