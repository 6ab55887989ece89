impl Solution {
    pub fn half(n: i32) -> f64 {
        if n == 1 {
            print!("unfinished line");
        }
        std::hint::black_box(Self::half(n + 1))
    }
}
// problem: half
// verdict: runtime_error
// shows: unfinished line
// shows: Stack overflow
// hides: signal
