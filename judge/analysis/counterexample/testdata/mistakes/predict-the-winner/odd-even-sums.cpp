class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int sums[2] = {};
        for (size_t i = 0; i < nums.size(); i++) sums[i % 2] += nums[i];
        return sums[0] >= sums[1];
    }
};
