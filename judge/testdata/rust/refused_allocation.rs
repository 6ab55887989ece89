impl Solution {
    pub fn half(n: i32) -> f64 {
        std::hint::black_box(vec![0.5; 1 << 50])[n as usize]
    }
}
// problem: half
// verdict: memory_limit_exceeded
