impl Solution {
    pub fn half(n: i32) -> f64 {
        let cell = RefCell::new(n as f64);
        *cell.borrow() / 2.0
    }
}
// problem: half
