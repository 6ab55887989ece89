package builtin_test

import (
	"math"

	"gavel/problems/signatures"
)

type new21Game = func(n, k, maxPts int) float64

// windowSum is the usual forward solution, with places for a flaw.
type windowSum struct {
	keepsAdding, keepsRemoving, neverRemoves bool // the chances of scores from k on
	lag                                      int  // how much later a score leaves the window
	single                                   bool // precision
	floor                                    float64
	size                                     int // of a fixed table that must hold every final score
}

func (w windowSum) solve(n, k, maxPts int) float64 {
	if k == 0 {
		return 1
	}
	if w.size > 0 && k+maxPts > w.size {
		panic("index out of range")
	}
	keep := func(x float64) float64 { return pick(w.single, float64(float32(x)), x) }
	chance, window, total := make([]float64, n+1), 1.0, 0.0
	chance[0] = 1
	for score := 1; score <= n; score++ {
		if chance[score] = keep(window / float64(maxPts)); math.Abs(chance[score]) < w.floor {
			chance[score] = 0
		}
		if score < k || w.keepsAdding {
			window = keep(window + chance[score])
		}
		if score >= k {
			total = keep(total + chance[score])
		}
		if old := score - maxPts - w.lag; old >= 0 && (old < k || w.keepsRemoving) && (score < k || !w.neverRemoves) {
			window = keep(window - chance[old])
		}
	}
	return total
}

// settled is what the answer tends to as k grows beyond maxPts.
func settled(n, k, maxPts int) float64 {
	return 1 - float64(triangle(max(k+maxPts-1-n, 0)))/float64(triangle(maxPts))
}

func wrongNew21Game() []wrongProgram {
	g := &gallery[new21Game]{adapt: func(p new21Game, in signatures.Input) signatures.Value {
		return p(intOf(in[0]), intOf(in[1]), intOf(in[2]))
	}}
	right := windowSum{}.solve
	where := func(applies func(n, k, maxPts int) bool, flawed new21Game) new21Game {
		return func(n, k, maxPts int) float64 { return pick(applies(n, k, maxPts), flawed, right)(n, k, maxPts) }
	}
	constant := func(c float64) new21Game { return func(int, int, int) float64 { return c } }
	lastDraw := func(n, k, maxPts int) float64 { return float64(n-k+1) / float64(maxPts) }
	crash := func(int, int, int) float64 { panic("index out of range") }

	for name, flawed := range map[string]new21Game{
		"0": constant(0), "a crash": crash, "the last draw, without a cap": lastDraw,
		"removing final scores": windowSum{keepsRemoving: true}.solve, "never removing": windowSum{neverRemoves: true}.solve,
	} {
		for _, leastK := range []int{1, 2, 100, 5000} {
			for _, beyond := range []int{0, 1, 2, 10, 1000} {
				g.add(where(func(n, k, maxPts int) bool { return k >= leastK && n >= k+maxPts+beyond }, flawed), "%s from k = %d and n = k + maxPts + %d", name, leastK, beyond)
			}
		}
		g.add(where(func(n, k, maxPts int) bool { return k == 1 && maxPts > 1 && n > k+maxPts }, flawed), "%s after one draw that cannot pass n", name)
		g.add(where(func(n, k, maxPts int) bool { return k > 1 && maxPts == 1 && n > k+1 }, flawed), "%s when every draw is 1", name)
	}
	for name, applies := range map[string]func(n, k, maxPts int) bool{
		"n = k + maxPts":     func(n, k, maxPts int) bool { return k > 0 && n == k+maxPts },
		"n = k + maxPts - 1": func(n, k, maxPts int) bool { return k > 1 && n == k+maxPts-1 },
		"maxPts = 1":         func(_, k, maxPts int) bool { return k > 1 && maxPts == 1 },
		"n = 0":              func(n, _, _ int) bool { return n == 0 },
		"k = 0 < n":          func(n, k, _ int) bool { return k == 0 && n > 0 },
		"k = 0, n < maxPts":  func(n, k, maxPts int) bool { return k == 0 && n > 0 && n < maxPts },
		"n = k":              func(n, k, _ int) bool { return k > 1 && n == k },
	} {
		g.add(where(applies, constant(0)), "0 when %s", name)
	}
	for name, applies := range map[string]func(n, k, maxPts int) bool{
		"n >= k + maxPts - 2": func(n, k, maxPts int) bool { return n >= k+maxPts-2 },
		"n >= maxPts":         func(n, _, maxPts int) bool { return n >= maxPts },
		"n >= 2k":             func(n, k, _ int) bool { return n >= 2*k },
		"n = k":               func(n, k, _ int) bool { return n == k },
		"maxPts = 2":          func(_, _, maxPts int) bool { return maxPts == 2 },
	} {
		for _, leastK := range []int{0, 2, 100, 2000} {
			g.add(where(func(n, k, maxPts int) bool { return k >= leastK && applies(n, k, maxPts) }, constant(1)), "1 when %s, from k = %d", name, leastK)
		}
	}
	for name, flawed := range map[string]new21Game{
		"0": constant(0), "1": constant(1), "the limit for large k": settled,
		"the last draw alone":     func(n, k, maxPts int) float64 { return min(lastDraw(n, k, maxPts), 1) },
		"drawing on past k":       windowSum{keepsAdding: true}.solve,
		"a window one too wide":   windowSum{lag: 1}.solve,
		"a window one too narrow": windowSum{lag: -1}.solve,
		"fewer than n":            func(n, k, maxPts int) float64 { return right(n-1, k, maxPts) },
		"at most n + 1":           func(n, k, maxPts int) float64 { return right(n+1, k, maxPts) },
		"drawing at k":            func(n, k, maxPts int) float64 { return right(n, k+1, maxPts) },
		"draws up to maxPts + 1":  func(n, k, maxPts int) float64 { return right(n, k, maxPts+1) },
		"four decimals":           func(n, k, maxPts int) float64 { return math.Round(right(n, k, maxPts)*1e4) / 1e4 },
		"single precision":        windowSum{single: true}.solve,
	} {
		g.add(flawed, "%s", name)
		for _, from := range []int{100, 1000, 5000} {
			g.add(where(func(_, k, _ int) bool { return k > from }, flawed), "%s above k = %d", name, from)
			g.add(where(func(_, _, maxPts int) bool { return maxPts > from }, flawed), "%s above maxPts = %d", name, from)
			g.add(where(func(_, k, maxPts int) bool { return k*maxPts > from*from }, flawed), "%s above %d steps", name, from*from)
		}
	}
	for _, times := range []int{1, 2, 3} {
		g.add(where(func(_, k, maxPts int) bool { return maxPts > 100 && k > times*maxPts }, settled), "the limit for large k, above %d times maxPts", times)
	}
	for _, size := range []int{1001, 10_000, 10_001, 16_384, 19_999} {
		g.add(windowSum{size: size}.solve, "a table of %d scores", size)
	}
	for _, floor := range []float64{1e-3, 1e-4, 1e-5, 1e-6} {
		g.add(windowSum{floor: floor}.solve, "chances below %g are dropped", floor)
	}
	return g.programs
}
