package predictwinner

import "slices"

// bestLead is how far ahead the player to move finishes when both play best.
func bestLead(nums []int) int {
	if len(nums) == 0 {
		return 0
	}
	// After the round for i, lead[j] is the lead on nums[i..j].
	lead := slices.Clone(nums)
	for i := len(nums) - 2; i >= 0; i-- {
		for j := i + 1; j < len(nums); j++ {
			lead[j] = max(nums[i]-lead[j], nums[j]-lead[j-1])
		}
	}
	return lead[len(nums)-1]
}

// firstPlayerWins is the slow solver: it plays out every game, keeping both scores.
func firstPlayerWins(nums []int, first, second int, firstMoves bool) bool {
	last := len(nums) - 1
	switch {
	case last < 0:
		return first >= second
	case firstMoves:
		return firstPlayerWins(nums[1:], first+nums[0], second, false) ||
			firstPlayerWins(nums[:last], first+nums[last], second, false)
	}
	return firstPlayerWins(nums[1:], first, second+nums[0], true) &&
		firstPlayerWins(nums[:last], first, second+nums[last], true)
}
