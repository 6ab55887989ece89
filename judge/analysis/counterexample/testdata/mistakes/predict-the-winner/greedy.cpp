class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int scores[2] = {}, i = 0, j = nums.size() - 1;
        for (int turn = 0; i <= j; turn = 1 - turn) scores[turn] += nums[i] >= nums[j] ? nums[i++] : nums[j--];
        return scores[0] >= scores[1];
    }
};
