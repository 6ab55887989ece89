package caniwin

import "math/bits"

func sumUpTo(n int) int {
	return n * (n + 1) / 2
}

func solve(largest, total int) bool {
	if sumUpTo(largest) < total {
		return false
	}
	return newSearch(largest).wins(allNumbers(largest), total)
}

// numbers is a set: bit i stands for the number i+1.
type numbers uint32

func allNumbers(largest int) numbers    { return 1<<largest - 1 }
func (s numbers) highest() int          { return bits.Len32(uint32(s)) }
func (s numbers) lowest() int           { return bits.TrailingZeros32(uint32(s)) + 1 }
func (s numbers) without(n int) numbers { return s &^ (1 << (n - 1)) }

// search remembers two bits for each set of free numbers, which keeps the
// largest game within 256 KB and so within the processor's cache. The set
// fixes what is left of the total, so one search serves one total.
type search []uint8

const (
	known = 1
	won   = 2
)

func newSearch(largest int) search {
	return make(search, 1<<largest/4+1)
}

// wins reports whether the player to move can force a win. The free numbers
// must add up to at least left.
func (s search) wins(free numbers, left int) bool {
	cell, shift := &s[free/4], free%4*2
	if state := *cell >> shift; state&known != 0 {
		return state&won != 0
	}
	result, decided := race(free, left)
	if !decided {
		result = s.winningMove(free, left) != 0
	}
	*cell |= known << shift
	if result {
		*cell |= won << shift
	}
	return result
}

// winningMove gives a number that wins for the player to move, or 0.
func (s search) winningMove(free numbers, left int) int {
	for untried := free; untried != 0; {
		n := untried.highest()
		if n >= left || !s.wins(free.without(n), left-n) {
			return n
		}
		untried = untried.without(n)
	}
	return 0
}

// race decides a position without search where it can. No play ends the game
// sooner than both players taking the highest numbers. Whoever would end that
// game wins, if taking the highest numbers gets there on the same move even
// when the other player takes the lowest.
func race(free numbers, left int) (wins, decided bool) {
	moves := 0
	for rest, sum := free, 0; sum < left; moves++ {
		sum += rest.highest()
		rest = rest.without(rest.highest())
	}
	for move := range moves {
		n := free.lowest()
		if move%2 == 0 { // the finisher makes half of the moves, rounded up
			n = free.highest()
		}
		left -= n
		free = free.without(n)
	}
	return moves%2 == 1, left <= 0
}
