impl Solution {
    pub fn half(n: i32) -> f64 {
        (n / (n - 1)) as f64
    }
}
// problem: half
// verdict: runtime_error
// shows: solution.rs:3:9
// shows: divide by zero
// hides: /box
