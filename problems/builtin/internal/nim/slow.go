package nim

// solveSlowly applies the rules pile by pile. A pile's outcome depends only on
// the three before it, so once those repeat it can skip whole periods.
func solveSlowly(n int) bool {
	// The empty pile is lost. The two below it cannot be moved to, as if won.
	recent := [3]bool{true, true, false}
	seenAt := map[[3]bool]int{}
	for pile := 0; pile < n; pile++ {
		if earlier, ok := seenAt[recent]; ok {
			n = pile + 1 + (n-pile-1)%(pile-earlier)
		}
		seenAt[recent] = pile
		recent = [3]bool{recent[1], recent[2], !recent[0] || !recent[1] || !recent[2]}
	}
	return recent[2]
}

func fillTable(n int) bool {
	wins := make([]bool, n+1)
	for pile := 1; pile <= n; pile++ {
		wins[pile] = pile <= 3 || !wins[pile-1] || !wins[pile-2] || !wins[pile-3]
	}
	return wins[n]
}
