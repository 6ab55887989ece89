public class Solution {
    public boolean PredictTheWinner(int[] nums) {
        int[] lead = Arrays.copyOf(nums, nums.length);
        for (int left = nums.length - 1; left >= 0; left--) {
            for (int right = left + 1; right < nums.length; right++) {
                lead[right] = Math.max(nums[left] - lead[right], nums[right] - lead[right - 1]);
            }
        }
        return lead[nums.length - 1] >= 0;
    }
}
// problem: predict-the-winner
