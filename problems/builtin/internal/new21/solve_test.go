package new21

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gavel/problems/builtin/internal/spec"
)

func TestSolversAgreeOnEverySmallGame(t *testing.T) {
	for n := range 41 {
		for k := range n + 1 {
			for maxPts := 1; maxPts <= 25; maxPts++ {
				if fast, slow := solve(n, k, maxPts), solveSlowly(n, k, maxPts); !(math.Abs(fast-slow) < 1e-13) {
					t.Fatalf("(%d, %d, %d): the reference says %v, the slow solver %v", n, k, maxPts, fast, slow)
				}
			}
		}
	}
}

func TestBarsAreTheDistributionOfFinalScores(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		k, maxPts := r.IntN(30), 1+r.IntN(90)
		n := k + r.IntN(100)
		below := 0.0
		for _, bar := range explain(spec.Ints(n, k, maxPts)).Bars {
			scores := strings.Split(bar.Label, "–")
			low, _ := strconv.Atoi(scores[0])
			high, _ := strconv.Atoi(scores[len(scores)-1])
			below += bar.Value
			if !(math.Abs(below-solveSlowly(high, k, maxPts)) < 1e-12) || bar.Highlight != (high <= n) || bar.Highlight != (low <= n) {
				t.Fatalf("(%d, %d, %d): bar %+v is wrong", n, k, maxPts, bar)
			}
		}
		if math.Abs(below-1) > 1e-12 {
			t.Fatalf("(%d, %d, %d): the bars add up to %v", n, k, maxPts, below)
		}
	}
}
