package caniwin

import "gavel/problems/builtin/internal/spec"

func (v variant) mistakes() []spec.Mistake {
	zeroHint := "You count a total of 0 as a win. Here the first player has no move to make, and loses."
	if v.zeroWins {
		zeroHint = "You count a total of 0 as a loss. Here it counts as a win for the first player."
	}
	return []spec.Mistake{
		{ID: "unreachable-total", Solve: v.solver(ignoreReach),
			Hint: "You do not check that the total can be reached. If all the numbers together fall short, the answer is false."},
		{ID: "reused-numbers", Solve: v.solver(reuseNumbers),
			Hint: "You let a number be taken more than once."},
		{ID: "must-exceed", Solve: v.solver(func(largest, total int) bool { return solve(largest, total+1) }),
			Hint: "You require the total to be exceeded. Reaching it exactly wins too."},
		{ID: "must-hit-exactly", Solve: v.solver(hitExactly),
			Hint: "You require the total to be hit exactly. Going past it wins too."},
		{ID: "other-zero-rule", Solve: variant{zeroWins: !v.zeroWins}.solver(solve), Hint: zeroHint},
		{ID: "no-memo", Solve: v.solver(forgetPositions), TooSlow: true, SlowOn: spec.Ints(20, 197),
			Hint: "You search the same position many times. Remember the result for each set of used numbers."},
	}
}

// ignoreReach lets the player who runs out of numbers lose.
func ignoreReach(largest, total int) bool {
	if sumUpTo(largest) < total {
		return largest%2 == 1
	}
	return solve(largest, total)
}

func reuseNumbers(largest, total int) bool {
	return sumUpTo(largest) >= total && total%(largest+1) != 0
}

func hitExactly(largest, total int) bool {
	if sumUpTo(largest) < total {
		return false
	}
	memo := make([]uint8, 1<<largest)
	var wins func(free numbers, left int) bool
	wins = func(free numbers, left int) bool {
		for untried := free; untried != 0 && memo[free] == 0; untried &= untried - 1 {
			if n := untried.lowest(); n == left || n < left && !wins(free.without(n), left-n) {
				memo[free] = won
			}
		}
		memo[free] |= known
		return memo[free]&won != 0
	}
	return wins(allNumbers(largest), total)
}

func forgetPositions(largest, total int) bool {
	var wins func(free numbers, left int) bool
	wins = func(free numbers, left int) bool {
		for untried := free; untried != 0; untried &= untried - 1 {
			if n := untried.lowest(); n >= left || !wins(free.without(n), left-n) {
				return true
			}
		}
		return false
	}
	return sumUpTo(largest) >= total && wins(allNumbers(largest), total)
}
