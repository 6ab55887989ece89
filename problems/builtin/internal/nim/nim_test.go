package nim

import (
	"math"
	"strconv"
	"testing"

	"gavel/problems/builtin/internal/spec"
)

func TestSolversAgreeOnEverySmallPile(t *testing.T) {
	d := Definition()
	for n := 1; n <= 2000; n++ {
		if want := fillTable(n); d.Solve(spec.Ints(n)) != want || solveSlowly(n) != want {
			t.Errorf("%d: a solver does not say %v", n, want)
		}
	}
}

func TestExplanationsReplay(t *testing.T) {
	for n := 1; n <= 40; n++ {
		for _, pile := range []int{n, math.MaxInt32 - n + 1} {
			if rows := explain(spec.Ints(pile)).Rows; solveSlowly(pile) {
				replayWin(t, pile, rows)
			} else {
				checkRefutations(t, pile, rows)
			}
		}
	}
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func replayWin(t *testing.T, pile int, rows [][]string) {
	t.Helper()
	left, move := pile, 0
	for _, row := range rows {
		if row[0] == "…" { // whole rounds are skipped, from one lost pile to another
			left = number(row[2])
			if move%2 != 1 || solveSlowly(left) {
				t.Fatalf("%d: %v skips to a pile that Player 2 wins", pile, rows)
			}
			continue
		}
		taken := number(row[1])
		left -= taken
		if taken < 1 || taken > 3 || row[0] != spec.Player(move) || number(row[2]) != left || move%2 == 0 && solveSlowly(left) {
			t.Fatalf("%d: %v goes wrong at %v", pile, rows, row)
		}
		move++
	}
	if left != 0 || move%2 != 1 {
		t.Fatalf("%d: Player 1 does not end %v", pile, rows)
	}
}

func checkRefutations(t *testing.T, pile int, rows [][]string) {
	t.Helper()
	for opening := 1; opening <= 3; opening++ {
		row := rows[opening-1]
		reply, left := number(row[1]), number(row[2])
		if number(row[0]) != opening || reply < 1 || reply > 3 || left != pile-opening-reply || solveSlowly(left) {
			t.Errorf("%d: %v refutes nothing", pile, row)
		}
	}
}
