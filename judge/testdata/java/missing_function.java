class Solution {
    // canWinNim
    public boolean canWin(int n) { return n % 4 != 0; }
}
// problem: nim-game
// verdict: compile_error
// shows: canWinNim is missing
