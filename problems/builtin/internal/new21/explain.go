package new21

import (
	"fmt"
	"slices"
	"strconv"

	"gavel/problems"
	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

// maxBars may be passed by one, since no bar spans both sides of n.
const maxBars = 20

func explain(in signatures.Input) problems.Explanation {
	n, k, maxPts := spec.Int(in[0]), spec.Int(in[1]), spec.Int(in[2])
	if k == 0 {
		return problems.Explanation{
			Summary: fmt.Sprintf("Alice starts with 0 points, which is not fewer than k = 0, so she never draws. Since 0 is at most %d, the probability is 1.", n),
			Bars:    []problems.Bar{{Label: "0", Value: 1, Highlight: true}},
		}
	}
	chances := finalChances(k, maxPts, maxPts)
	within := min(n-k+1, maxPts)
	perBar := (maxPts + maxBars - 1) / maxBars
	summary := fmt.Sprintf("Alice ends with %s. The highlighted scores are at most %d, and their probabilities add up to %s.",
		finalScores(k, maxPts), n, signatures.Format(solve(n, k, maxPts)))
	return problems.Explanation{
		Summary: summary,
		Bars:    append(bars(chances[:within], k, perBar, true), bars(chances[within:], k+within, perBar, false)...),
	}
}

func finalScores(k, maxPts int) string {
	if maxPts == 1 {
		return fmt.Sprintf("a score of exactly %d", k)
	}
	return fmt.Sprintf("a score from %d to %d", k, k+maxPts-1)
}

// bars groups the chances of consecutive scores, the first of which is score.
func bars(chances []float64, score, perBar int, highlight bool) []problems.Bar {
	var bars []problems.Bar
	for group := range slices.Chunk(chances, perBar) {
		label := strconv.Itoa(score)
		if score += len(group); len(group) > 1 {
			label += "–" + strconv.Itoa(score-1)
		}
		bars = append(bars, problems.Bar{Label: label, Value: sum(group), Highlight: highlight})
	}
	return bars
}
