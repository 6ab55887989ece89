class Solution {
public:
    bool canWinNim(int n) { return stones % 4; }
};
// problem: nim-game
// verdict: compile_error
// shows: solution.cpp:3:
// shows: return stones % 4
// hides: driver
// hides: /box
