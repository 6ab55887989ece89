class Solution {
public:
    double half(int n) {
        if (n > 1) return n / 2.0;
    }
};
// problem: half
// verdict: runtime_error
// shows: solution.cpp:3: this function reached its end
