class Solution {
public:
    double half(int n) {
        return n / 2.0;
};
// problem: half
// verdict: compile_error
// shows: solution.cpp:
// hides: driver
// hides: gavel
