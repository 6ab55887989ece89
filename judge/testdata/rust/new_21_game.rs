struct Solution;

impl Solution {
    pub fn new21_game(n: i32, k: i32, max_pts: i32) -> f64 {
        let (n, k, most) = (n as usize, k as usize, max_pts as usize);
        let mut chance = vec![1.0; n + 1];
        let mut window = if k > 0 { 1.0 } else { 0.0 };
        for score in 1..=n {
            chance[score] = window / most as f64;
            if score < k {
                window += chance[score];
            }
            if score >= most && score - most < k {
                window -= chance[score - most];
            }
        }
        chance[k..].iter().sum()
    }
}
// problem: new-21-game
