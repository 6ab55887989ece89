class Solution {
public:
    double half(int n) { return vector<int>(n)[n]; }
};
// problem: half
// verdict: runtime_error
// shows: at solution.cpp:3
