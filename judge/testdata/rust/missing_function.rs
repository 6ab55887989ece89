impl Solution {
    // pub fn can_win_nim(n: i32) -> bool
    pub fn can_win(n: i32) -> bool { n % 4 != 0 }
}
// problem: nim-game
// verdict: compile_error
// shows: canWinNim is missing
// shows: can_win_nim
