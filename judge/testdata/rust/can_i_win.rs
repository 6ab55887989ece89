use std::collections::HashMap;

impl Solution {
    pub fn can_i_win(max_choosable_integer: i32, desired_total: i32) -> bool {
        fn wins(most: i32, used: u32, left: i32, memo: &mut HashMap<u32, bool>) -> bool {
            if let Some(&known) = memo.get(&used) {
                return known;
            }
            let result = (1..=most).any(|n| used >> n & 1 == 0 && (n >= left || !wins(most, used | 1 << n, left - n, memo)));
            memo.insert(used, result);
            result
        }
        let most = max_choosable_integer;
        desired_total > 0 && most * (most + 1) / 2 >= desired_total && wins(most, 0, desired_total, &mut HashMap::new())
    }
}
// problem: can-i-win
