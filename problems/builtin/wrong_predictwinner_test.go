package builtin_test

import (
	"math"
	"slices"

	"gavel/problems/signatures"
)

type predictTheWinner = func(nums []int) bool

// rowSearch finds the first player's lead, with places for a flaw.
type rowSearch struct {
	key    func(i, j int) int
	narrow func(int) int // what a variable keeps of a lead
	greedy [2]bool       // by player
	depth  int           // later moves are not counted
}

func (s rowSearch) lead(nums []int) int {
	memo := map[int]int{}
	var lead func(i, j int) int
	lead = func(i, j int) int {
		move, key := len(nums)-1-(j-i), i*len(nums)+j
		if i > j || s.depth > 0 && move == s.depth {
			return 0
		}
		if s.key != nil {
			key = s.key(i, j)
		}
		if known, ok := memo[key]; ok {
			return known
		}
		left, right := nums[i]-lead(i+1, j), nums[j]-lead(i, j-1)
		best := pick(s.greedy[move%2], pick(nums[i] >= nums[j], left, right), max(left, right))
		if s.narrow != nil {
			best = s.narrow(best)
		}
		memo[key] = best
		return best
	}
	return lead(0, len(nums)-1)
}

func (s rowSearch) solve(nums []int) bool { return s.lead(nums) >= 0 }

func sumOf(nums []int) (sum int) {
	for _, n := range nums {
		sum += n
	}
	return sum
}

func wrongPredictTheWinner() []wrongProgram {
	g := &gallery[predictTheWinner]{adapt: func(p predictTheWinner, in signatures.Input) signatures.Value {
		var nums []int
		for _, n := range in[0].([]signatures.Value) {
			nums = append(nums, intOf(n))
		}
		return p(nums)
	}}
	addRowGuesses(g)
	addRowSearches(g)
	return g.programs
}

// addRowGuesses adds each flaw alone, behind the shortcut for even lengths, and on long rows only.
func addRowGuesses(g *gallery[predictTheWinner]) {
	right := rowSearch{}
	for name, guess := range map[string]predictTheWinner{
		"true":                       func([]int) bool { return true },
		"false":                      func([]int) bool { return false },
		"a tie loses":                func(nums []int) bool { return right.lead(nums) > 0 },
		"half the sum, rounded down": func(nums []int) bool { return right.lead(nums) >= -1 },
		"a lead of one loses":        func(nums []int) bool { return right.lead(nums) >= 0 && right.lead(nums) != 1 },
		"both are greedy":            rowSearch{greedy: [2]bool{true, true}}.solve,
		"player 1 is greedy":         rowSearch{greedy: [2]bool{true, false}}.solve,
		"player 2 is greedy":         rowSearch{greedy: [2]bool{false, true}}.solve,
		"player 1 opens left":        func(nums []int) bool { return nums[0] >= right.lead(nums[1:]) },
		"player 1 opens right":       func(nums []int) bool { return nums[len(nums)-1] >= right.lead(nums[:len(nums)-1]) },
		"the larger end opens": func(nums []int) bool {
			last := len(nums) - 1
			return pick(nums[0] >= nums[last], nums[0]-right.lead(nums[1:]), nums[last]-right.lead(nums[:last])) >= 0
		},
		"zeros are skipped":  func(nums []int) bool { return right.solve(slices.DeleteFunc(nums, func(n int) bool { return n == 0 })) },
		"repeats are merged": func(nums []int) bool { return right.solve(slices.Compact(nums)) },
		"odd places against even": func(nums []int) bool {
			lead := 0
			for i, n := range nums {
				lead += pick(i%2 == 0, n, -n)
			}
			return lead >= 0
		},
	} {
		g.add(guess, "%s", name)
		for _, from := range []int{3, 5, 7, 9, 11, 13, 15, 17, 19} {
			g.add(func(nums []int) bool { return pick(len(nums) >= from && len(nums)%2 == 1, guess, right.solve)(nums) }, "%s on odd lengths from %d on", name, from)
		}
		g.add(func(nums []int) bool { return pick(slices.Max(nums) > 1e6, guess, right.solve)(nums) }, "%s with large numbers", name)
	}
	for length := 1; length <= 20; length++ {
		g.add(func(nums []int) bool { return len(nums) != length && right.solve(nums) }, "false for the length %d", length)
		if length > 1 && length%2 == 1 {
			g.add(func(nums []int) bool { return len(nums) == length || right.solve(nums) }, "true for the length %d", length)
		}
		if length < 20 {
			g.add(func(nums []int) bool { return right.solve(nums[:min(len(nums), length)]) }, "only the first %d numbers", length)
		}
	}
	g.add(func(nums []int) bool { return sumOf(nums) > 0 && right.solve(nums) }, "all zeros lose")
	g.add(func(nums []int) bool { return right.solve(slices.Sorted(slices.Values(nums))) }, "any number may be taken")
	g.add(func(nums []int) bool { return pick(len(nums) == 20, right.lead(nums) > 0, right.solve(nums)) }, "a tie loses on the longest row")
	g.add(func(nums []int) bool {
		sum := sumOf(nums)
		return float32((sum+right.lead(nums))/2) >= float32(sum)/2
	}, "half the sum, in single precision")
	g.add(func(nums []int) bool {
		score := (sumOf(nums) + right.lead(nums)) / 2
		return min(score, 1e7) >= min(sumOf(nums)-score, 1e7)
	}, "scores end at 10^7")
}

func addRowSearches(g *gallery[predictTheWinner]) {
	for name, key := range map[string]func(i, j int) int{
		"i + j": func(i, j int) int { return i + j }, "i * j": func(i, j int) int { return i * j }, "j - i": func(i, j int) int { return j - i },
		"i": func(i, _ int) int { return i }, "10i + j": func(i, j int) int { return 10*i + j }, "16i | j": func(i, j int) int { return i<<4 | j },
		"16i + j": func(i, j int) int { return 16*i + j },
	} {
		g.add(rowSearch{key: key}.solve, "the memo's key is %s", name)
	}
	for name, narrow := range map[string]func(int) int{
		"16 bits":             func(n int) int { return int(int16(n)) },
		"single precision":    func(n int) int { return int(float32(n)) },
		"no negative lead":    func(n int) int { return pick(n < 0, 0, n) },
		"-1 as the lowest":    func(n int) int { return max(n, -1) },
		"-10^6 as the lowest": func(n int) int { return max(n, -1e6) },
		"-10^7 as the lowest": func(n int) int { return max(n, -1e7) },
		"10^7 as the highest": func(n int) int { return min(n, 1e7) },
		"the absolute lead":   func(n int) int { return int(math.Abs(float64(n))) },
	} {
		g.add(rowSearch{narrow: narrow}.solve, "leads have %s", name)
	}
	for depth := 1; depth <= 18; depth++ {
		g.add(func(nums []int) bool { return len(nums)%2 == 0 || rowSearch{depth: depth}.solve(nums) }, "the search ends after %d moves", depth)
	}
}
