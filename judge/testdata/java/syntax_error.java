class Solution {
    public boolean canWinNim(int n) {
        return größe % 4 != 0;
    }
}
// problem: nim-game
// verdict: compile_error
// shows: solution.java:3: error: cannot find symbol
// shows: variable größe
// hides: import
