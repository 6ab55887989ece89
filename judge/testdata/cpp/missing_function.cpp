class Solution {
public:
    // canWinNim(n)
    bool canWin(int n) { return n % 4; }
};
// problem: nim-game
// verdict: compile_error
// shows: canWinNim is missing
