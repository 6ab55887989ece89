package caniwin

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"gavel/problems/builtin/internal/spec"
)

func TestSolversAgreeOnEverySmallGame(t *testing.T) {
	for largest := 1; largest <= 15; largest++ {
		for total := 1; total <= 300; total++ {
			if fast, slow := solve(largest, total), solveSlowly(largest, total); fast != slow {
				t.Errorf("(%d, %d): the reference says %v, the slow solver %v", largest, total, fast, slow)
			}
		}
	}
}

// callsWithoutMemo counts the calls of a plain search, without making them all.
func callsWithoutMemo(largest, total int, pick func(numbers) int) float64 {
	calls, wins := make([]float64, 1<<largest), make([]bool, 1<<largest)
	var visit func(free numbers, left int)
	visit = func(free numbers, left int) {
		if calls[free] > 0 {
			return
		}
		calls[free] = 1
		for untried := free; untried != 0 && !wins[free]; untried = untried.without(pick(untried)) {
			n := pick(untried)
			if wins[free] = n >= left; !wins[free] {
				visit(free.without(n), left-n)
				calls[free] += calls[free.without(n)]
				wins[free] = !wins[free.without(n)]
			}
		}
	}
	visit(allNumbers(largest), total)
	return calls[allNumbers(largest)]
}

func TestASearchWithoutMemoCannotFinishTheShippedTests(t *testing.T) {
	for order, pick := range map[string]func(numbers) int{"upwards": numbers.lowest, "downwards": numbers.highest} {
		hopeless := func(test spec.Test) bool {
			largest, total := spec.Int(test.Input[0]), spec.Int(test.Input[1])
			return total <= sumUpTo(largest) && callsWithoutMemo(largest, total, pick) > 1e11
		}
		if !slices.ContainsFunc(Definition().Tests, hopeless) {
			t.Errorf("searching %s, every test takes under 10^11 calls", order)
		}
		for _, mistake := range Definition().Mistakes {
			if in := mistake.SlowOn; in != nil && callsWithoutMemo(spec.Int(in[0]), spec.Int(in[1]), pick) < 1e10 {
				t.Errorf("searching %s, %v is too easy to show %s", order, in, mistake.ID)
			}
		}
	}
}

var solvers = []struct {
	name string
	wins func(largest, total int) bool
}{{"reference", solve}, {"map", solveSlowly}}

// BenchmarkSlowestInput runs both solvers on the slowest inputs of each, as
// BenchmarkEveryInput finds them.
func BenchmarkSlowestInput(b *testing.B) {
	for _, total := range []int{157, 158, 175} {
		for _, solver := range solvers {
			b.Run(fmt.Sprintf("20,%d/%s", total, solver.name), func(b *testing.B) {
				for b.Loop() {
					solver.wins(20, total)
				}
			})
		}
	}
}

// BenchmarkEveryInput solves all valid inputs and reports the slowest. Each
// input's best time counts, so more rounds remove more noise.
func BenchmarkEveryInput(b *testing.B) {
	for _, solver := range solvers {
		b.Run(solver.name, func(b *testing.B) {
			const totals = 301
			times := slices.Repeat([]time.Duration{math.MaxInt64}, 20*totals)
			for b.Loop() {
				for i := range times {
					start := time.Now()
					solver.wins(i/totals+1, i%totals)
					times[i] = min(times[i], time.Since(start))
				}
			}
			slowest := slices.Index(times, slices.Max(times))
			b.Logf("slowest: (%d, %d) in %v", slowest/totals+1, slowest%totals, times[slowest])
		})
	}
}
