package new21

func solve(n, k, maxPts int) float64 {
	if k == 0 || n >= k+maxPts-1 {
		return 1
	}
	return min(sum(finalChances(k, maxPts, maxPts)[:n-k+1]), 1)
}

// finalChances gives the chance of ending on k, k+1, and so on, for k ≥ 1.
// A score is reached from the width scores before it, which by the rules are maxPts.
func finalChances(k, maxPts, width int) []float64 {
	reach := make([]float64, k+width)
	reach[0] = 1
	window := 1.0 // the chances of those earlier scores at which Alice still draws
	for score := 1; score < len(reach); score++ {
		reach[score] = window / float64(maxPts)
		if score < k {
			window += reach[score]
		}
		if score >= width {
			window -= reach[score-width]
		}
	}
	return reach[k:]
}

func sum(chances []float64) float64 {
	total := 0.0
	for _, chance := range chances {
		total += chance
	}
	return total
}

// solveSlowly works backwards from the final scores, averaging over every draw.
func solveSlowly(n, k, maxPts int) float64 {
	success := make([]float64, k+maxPts)
	for score := k; score <= n && score < len(success); score++ {
		success[score] = 1
	}
	for score := k - 1; score >= 0; score-- {
		total := 0.0
		for _, chance := range success[score+1 : score+maxPts+1] {
			total += chance
		}
		success[score] = total / float64(maxPts)
	}
	return success[0]
}
