static mut A: [u8; 600<<20] = [0; 600<<20];
impl Solution { pub fn half(n: i32) -> f64 { unsafe { A.fill(n as u8); std::hint::black_box(&A); } 0.5 } }
// problem: half
// verdict: memory_limit_exceeded
