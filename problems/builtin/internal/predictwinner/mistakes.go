package predictwinner

import "gavel/problems/builtin/internal/spec"

func mistakes() []spec.Mistake {
	return []spec.Mistake{
		{ID: "tie-loses", Solve: solver(func(nums []int) bool { return bestLead(nums) > 0 }),
			Hint: "You treat a tie as a loss. Player 1 wins a tie."},
		{ID: "greedy", Solve: solver(takeLargerEnd),
			Hint: "You always take the larger end. That can uncover a still larger number for the other player."},
		{ID: "odd-even-sums", Solve: solver(compareAlternateSums),
			Hint: "You compare the sums at odd and even places. The players need not keep to those places."},
		{ID: "always-true", Solve: solver(func([]int) bool { return true }),
			Hint: "You assume that Player 1 always wins. That is certain only when the length is even."},
	}
}

func takeLargerEnd(nums []int) bool {
	lead := 0
	for sign := 1; len(nums) > 0; sign = -sign {
		if last := len(nums) - 1; nums[0] >= nums[last] {
			lead, nums = lead+sign*nums[0], nums[1:]
		} else {
			lead, nums = lead+sign*nums[last], nums[:last]
		}
	}
	return lead >= 0
}

func compareAlternateSums(nums []int) bool {
	var sums [2]int
	for i, n := range nums {
		sums[i%2] += n
	}
	return sums[0] >= sums[1]
}
