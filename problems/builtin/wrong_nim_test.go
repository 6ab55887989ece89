package builtin_test

import (
	"math"
	"math/bits"

	"gavel/problems/signatures"
)

func wrongNim() []wrongProgram {
	type program = func(n int) bool
	g := gallery[program]{adapt: func(p program, in signatures.Input) signatures.Value { return p(intOf(in[0])) }}
	guesses := map[string]program{
		"true":                           func(int) bool { return true },
		"false":                          func(int) bool { return false },
		"odd piles win":                  func(n int) bool { return n%2 == 1 },
		"multiples of 3 lose":            func(n int) bool { return n%3 != 0 },
		"multiples of 8 lose":            func(n int) bool { return n%8 != 0 },
		"odd multiples of 4 lose":        func(n int) bool { return n%8 != 4 },
		"powers of two lose":             func(n int) bool { return n < 4 || bits.OnesCount(uint(n)) > 1 },
		"the last digit decides":         func(n int) bool { return n%10%4 != 0 },
		"the last stone loses":           func(n int) bool { return n%4 != 1 },
		"taking three is not tried":      func(n int) bool { return n%4 == 1 || n%4 == 2 },
		"taking one is not tried":        func(n int) bool { return n%4 > 1 },
		"both take three while they can": func(n int) bool { return (n+2)/3%2 == 1 },
	}
	for name, guess := range guesses {
		g.add(guess, "%s", name)
		for low := 10; low < math.MaxInt32; low *= 10 {
			g.add(func(n int) bool { return pick(n > low, guess(n), n%4 != 0) }, "%s above %d", name, low)
			g.add(func(n int) bool { return pick(n > low && n <= 10*low, guess(n), n%4 != 0) }, "%s from %d to %d", name, low+1, 10*low)
		}
	}
	g.add(func(n int) bool { return math.Mod(float64(float32(n)), 4) != 0 }, "single precision")
	g.add(func(n int) bool { return (int32(n)+1)%4 != 1 && int32(n)+1 > 0 }, "n + 1 overflows")
	g.add(func(n int) bool { return (int32(n)+3)%4 < 3 && int32(n)+3 > 0 }, "n + 3 overflows")
	g.add(func(n int) bool { return int16(n)%4 > 0 }, "16 bits")
	g.add(func(n int) bool { return n <= 4 || n%4 != 0 }, "four stones can be taken at first")
	for pile := 1; pile <= 3; pile++ {
		g.add(func(n int) bool { return n != pile && n%4 != 0 }, "the base case %d is missing", pile)
	}
	return g.programs
}

func pick[T any](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}
