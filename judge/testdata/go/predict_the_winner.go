func PredictTheWinner(nums []int) bool {
	lead := append([]int{}, nums...)
	for left := len(nums) - 1; left >= 0; left-- {
		for right := left + 1; right < len(nums); right++ {
			lead[right] = max(nums[left]-lead[right], nums[right]-lead[right-1])
		}
	}
	return lead[len(nums)-1] >= 0
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}
// problem: predict-the-winner
