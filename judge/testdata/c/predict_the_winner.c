bool PredictTheWinner(int* nums, int n) {
    int lead[n][n];
    for (int left = n - 1; left >= 0; left--) {
        lead[left][left] = nums[left];
        for (int right = left + 1; right < n; right++)
            lead[left][right] = fmax(nums[left] - lead[left + 1][right], nums[right] - lead[left][right - 1]);
    }
    return lead[0][n - 1] >= 0;
}
// problem: predict-the-winner
