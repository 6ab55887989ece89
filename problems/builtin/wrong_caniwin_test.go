package builtin_test

import (
	"math/bits"
	"strconv"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

type canIWin = func(largest, total int) bool

func triangle(n int) int { return n * (n + 1) / 2 }

func wrongCanIWin(zeroWins bool) []wrongProgram {
	d, _ := builtin.Find("can-i-win")
	known := map[[2]int]bool{}
	right := func(largest, total int) bool {
		key := [2]int{largest, total}
		if _, ok := known[key]; !ok {
			known[key] = d.Solve(signatures.Input{int64(largest), int64(total)}).(bool)
		}
		return known[key]
	}
	// All but the last few have the rule for 0 right.
	g := &gallery[canIWin]{adapt: func(p canIWin, in signatures.Input) signatures.Value {
		if intOf(in[1]) == 0 {
			return zeroWins
		}
		return p(intOf(in[0]), intOf(in[1]))
	}}
	addPoolGuesses(g, right)
	addPoolShortcuts(g, right)
	addPoolSearches(g)
	for _, largest := range []int{1, 10, 20} {
		g.programs = append(g.programs, wrongProgram{"the other rule for 0 with " + strconv.Itoa(largest), func(in signatures.Input) signatures.Value {
			return pick(intOf(in[1]) == 0, zeroWins != (intOf(in[0]) == largest), right(intOf(in[0]), intOf(in[1])))
		}})
	}
	return g.programs
}

// addPoolGuesses adds programs that search only the small games, and know the easy cases of the others.
func addPoolGuesses(g *gallery[canIWin], right canIWin) {
	guesses := map[string]canIWin{
		"true":                 func(int, int) bool { return true },
		"false":                func(int, int) bool { return false },
		"as if numbers stayed": func(largest, total int) bool { return total%(largest+1) != 0 },
		"odd pools win":        func(largest, _ int) bool { return largest%2 == 1 },
		"odd totals win":       func(_, total int) bool { return total%2 == 1 },
		"even totals win":      func(_, total int) bool { return total%2 == 0 },
		"both take the highest": func(largest, total int) bool {
			moves := 0
			for ; total > 0; moves++ {
				total -= largest - moves
			}
			return moves%2 == 1
		},
	}
	for name, guess := range guesses {
		where := func(applies canIWin) canIWin {
			return func(largest, total int) bool {
				if applies(largest, total) && total > largest+1 && total < triangle(largest) {
					return guess(largest, total)
				}
				return right(largest, total)
			}
		}
		for pool := 7; pool <= 20; pool++ {
			g.add(where(func(largest, _ int) bool { return largest >= pool }), "%s from the pool %d on", name, pool)
			g.add(where(func(largest, _ int) bool { return largest == pool }), "%s for the pool %d", name, pool)
			for _, from := range []int{pool * 3, triangle(pool) / 2} {
				g.add(where(func(largest, total int) bool { return largest >= pool && total > from }), "%s from the pool %d and above the total %d", name, pool, from)
			}
		}
		for from := 30; from <= 180; from += 10 {
			g.add(where(func(_, total int) bool { return total > from }), "%s above the total %d", name, from)
		}
	}
}

// addPoolShortcuts adds right searches behind a shortcut that does not hold.
func addPoolShortcuts(g *gallery[canIWin], right canIWin) {
	type shortcut struct {
		applies canIWin
		answer  bool
	}
	for name, s := range map[string]shortcut{
		"all numbers needed wins":                {func(l, t int) bool { return t == triangle(l) }, true},
		"all numbers needed loses":               {func(l, t int) bool { return t == triangle(l) }, false},
		"one short is within reach":              {func(l, t int) bool { return t == triangle(l)+1 && l%2 == 1 }, true},
		"out of reach wins with odd pools":       {func(l, t int) bool { return t > triangle(l) && l%2 == 1 }, true},
		"the sum leaves out the highest":         {func(l, t int) bool { return t > triangle(l-1) }, false},
		"the sum halves too early":               {func(l, t int) bool { return t > l/2*(l+1) }, false},
		"the highest alone is too little":        {func(l, t int) bool { return t == l }, false},
		"one above the highest wins":             {func(l, t int) bool { return t == l+1 }, true},
		"two above the highest loses":            {func(l, t int) bool { return t == l+2 }, false},
		"two moves always lose":                  {func(l, t int) bool { return t > l && t < 2*l }, false},
		"multiples of the highest plus one lose": {func(l, t int) bool { return t%(l+1) == 0 }, false},
		"other totals win":                       {func(l, t int) bool { return t%(l+1) != 0 && t <= triangle(l) }, true},
	} {
		for _, pool := range []int{1, 11, 16, 19} {
			g.add(func(l, t int) bool { return pick(l >= pool && s.applies(l, t), s.answer, right(l, t)) }, "%s, from the pool %d on", name, pool)
		}
	}
	g.add(func(l, t int) bool { return right(l, t%256) }, "the total in a byte")
	g.add(func(l, t int) bool { return t <= 127 && right(l, t) }, "the total in a signed byte")
	for _, most := range []int{15, 16, 19} {
		g.add(func(l, t int) bool { return right(min(l, most), t) }, "at most %d numbers", most)
	}
}

// poolSearch is the memoised search, with places for a flaw. Bit n of used stands for the number n.
type poolSearch struct {
	key     func(used uint32, left int) uint32
	allowed func(used uint32, n, largest int) bool
	depth   int // beyond it, the player to move is taken to lose
}

func (s poolSearch) solve(largest, total int) bool {
	memo := map[uint32]bool{}
	var wins func(used uint32, left int) bool
	wins = func(used uint32, left int) bool {
		key := used
		if s.key != nil {
			key = s.key(used, left)
		}
		result, ok := memo[key]
		if ok || s.depth > 0 && bits.OnesCount32(used) == s.depth {
			return result
		}
		for n := 1; n <= largest && !result; n++ {
			result = used>>n&1 == 0 && (s.allowed == nil || s.allowed(used, n, largest)) && (n >= left || !wins(used|1<<n, left-n))
		}
		memo[key] = result
		return result
	}
	return total <= triangle(largest) && wins(0, total)
}

func addPoolSearches(g *gallery[canIWin]) {
	keyed := func(name string, key func(used uint32, left int) uint32) {
		g.add(poolSearch{key: key}.solve, "the memo's key is %s", name)
	}
	keyed("the total", func(_ uint32, left int) uint32 { return uint32(left) })
	keyed("the total and the move", func(used uint32, left int) uint32 { return uint32(left<<5 + bits.OnesCount32(used)) })
	keyed("the total and the player", func(used uint32, left int) uint32 { return uint32(left<<1 + bits.OnesCount32(used)%2) })
	keyed("the set xor the total", func(used uint32, left int) uint32 { return used ^ uint32(left) })
	for _, width := range []int{8, 11, 16, 17, 18, 19, 20} {
		keyed(strconv.Itoa(width)+" bits of the set", func(used uint32, _ int) uint32 { return used % (1 << width) })
	}
	for _, size := range []uint32{1009, 10_007, 100_003} {
		keyed("the set modulo "+strconv.Itoa(int(size)), func(used uint32, _ int) uint32 { return used % size })
	}
	limited := func(name string, allowed func(used uint32, n, largest int) bool) {
		g.add(poolSearch{allowed: allowed}.solve, "%s", name)
	}
	limited("1 is never taken", func(_ uint32, n, _ int) bool { return n > 1 })
	limited("the highest is never taken", func(_ uint32, n, largest int) bool { return n < largest })
	limited("20 is never taken", func(_ uint32, n, _ int) bool { return n < 20 })
	limited("numbers are taken in rising order", func(used uint32, n, _ int) bool { return used>>n == 0 })
	limited("only the lower half opens", func(used uint32, n, largest int) bool { return used != 0 || 2*n <= largest+1 || largest < 11 })
	limited("only the upper half opens", func(used uint32, n, largest int) bool { return used != 0 || 2*n > largest || largest < 11 })
	for width := 1; width <= 12; width++ {
		limited("only the highest "+strconv.Itoa(width)+" are tried", func(used uint32, n, largest int) bool {
			return largest-n-bits.OnesCount32(used>>n) < width
		})
	}
	for depth := 2; depth <= 18; depth++ {
		g.add(poolSearch{depth: depth}.solve, "the search ends after %d moves", depth)
	}
}
