impl Solution {
    pub fn can_win_nim(n: i32) -> bool {
        n % 4 !== 0
    }
}
// problem: nim-game
// verdict: compile_error
// shows: solution.rs:3:15
// hides: gavel
