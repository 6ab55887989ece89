impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        let mut lead = nums.clone();
        for left in (0..nums.len()).rev() {
            for right in left + 1..nums.len() {
                lead[right] = (nums[left] - lead[right]).max(nums[right] - lead[right - 1]);
            }
        }
        lead[nums.len() - 1] >= 0
    }
}
// problem: predict-the-winner
