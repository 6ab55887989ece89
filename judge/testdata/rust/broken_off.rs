impl Solution { pub fn half(n: i32) -> f64 { 0.5 } }
pub fn
// problem: half
// verdict: compile_error
// shows: solution.rs:2
// hides: gavel
