impl Solution {
    pub fn half(n: i32) -> f64 {
        0.5
}
// problem: half
// verdict: compile_error
// shows: unclosed delimiter
// hides: gavel
