package new21

import "gavel/problems/builtin/internal/spec"

func mistakes() []spec.Mistake {
	return []spec.Mistake{
		{ID: "k-zero", Solve: solver(drawAtLeastOnce),
			Hint: "You draw even when k is 0. Alice then draws nothing and ends with 0 points."},
		{ID: "draws-at-k", Solve: solver(func(n, k, maxPts int) float64 { return solve(n, k+1, maxPts) }),
			Hint: "You still draw at exactly k points. Alice draws only while she has fewer than k."},
		{ID: "window-off-by-one", Solve: solver(widenWindow),
			Hint: "Your window is off by one. A score is reached from exactly the maxPts scores before it."},
		{ID: "max-pts-21", Solve: solver(func(n, k, _ int) float64 { return solve(n, k, 21) }),
			Hint: "You draw from 1 to 21. A draw runs from 1 to maxPts."},
		{ID: "sums-each-window", Solve: solver(solveSlowly), TooSlow: true, SlowOn: spec.Ints(10_000, 10_000, 10_000),
			Hint: "You seem to work through every draw from every score, which takes k × maxPts steps. Neighbouring scores share almost all of that sum, so keep it from one to the next."},
	}
}

func drawAtLeastOnce(n, k, maxPts int) float64 {
	return solve(n, max(k, 1), maxPts)
}

func widenWindow(n, k, maxPts int) float64 {
	if k == 0 || n >= k+maxPts-1 {
		return 1
	}
	// The chances grow without bound, so the cap also keeps the answer finite.
	if chance := sum(finalChances(k, maxPts, maxPts+1)[:n-k+1]); chance < 1e9 {
		return chance
	}
	return 1e9
}
