class Solution {
public:
    double half(int n) {
        ios::sync_with_stdio(false);
        cout << "kept";
        return vector<int>(n).at(n);
    }
};
// problem: half
// verdict: runtime_error
// shows: kept
// shows: std::out_of_range
// shows: at solution.cpp:6
// hides: driver
