package caniwin

// solveSlowly is the textbook recursion, memoised in a map.
func solveSlowly(largest, total int) bool {
	if largest*(largest+1)/2 < total {
		return false
	}
	memo := map[int]bool{}
	var wins func(used, left int) bool
	wins = func(used, left int) bool {
		if result, ok := memo[used]; ok {
			return result
		}
		for n := 1; n <= largest; n++ {
			if used&(1<<n) == 0 && (n >= left || !wins(used|1<<n, left-n)) {
				memo[used] = true
				return true
			}
		}
		memo[used] = false
		return false
	}
	return wins(0, total)
}
