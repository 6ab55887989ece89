class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        vector<int> lead = nums;
        int n = nums.size();
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j < n; j++) lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1]);
        return lead.back() > 0;
    }
};
