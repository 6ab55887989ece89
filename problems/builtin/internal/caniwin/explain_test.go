package caniwin

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"gavel/problems/builtin/internal/spec"
)

// referee judges positions by a table of its own, filled from the end of the game.
type referee struct {
	largest, total int
	wins           []bool // by the set of used numbers, for the player to move
}

func newReferee(largest, total int) referee {
	wins := make([]bool, 1<<largest)
	for used := range slices.Backward(wins) {
		sum, canWin := 0, false
		for i := range largest {
			if used>>i&1 == 1 {
				sum += i + 1
			} else if !wins[used|1<<i] {
				canWin = true
			}
		}
		wins[used] = sum < total && canWin
	}
	return referee{largest, total, wins}
}

// replay checks that a line is legal, that the winner ends it, and that no move
// of the winner's gives the other player a chance. It gives the totals.
func (r referee) replay(t *testing.T, line []string, winner int) (totals []string) {
	t.Helper()
	used, sum := 0, 0
	for move, text := range line {
		n, _ := strconv.Atoi(text)
		if n < 1 || n > r.largest || used>>(n-1)&1 == 1 || sum >= r.total {
			t.Fatalf("(%d, %d): %v is illegal at %q", r.largest, r.total, line, text)
		}
		used, sum = used|1<<(n-1), sum+n
		if move%2 == winner && r.wins[used] {
			t.Fatalf("(%d, %d): in %v, %d throws the win away", r.largest, r.total, line, n)
		}
		totals = append(totals, strconv.Itoa(sum))
	}
	if sum < r.total || (len(line)-1)%2 != winner {
		t.Fatalf("(%d, %d): %s does not end %v", r.largest, r.total, spec.Player(winner), line)
	}
	return totals
}

func TestExplanationsReplay(t *testing.T) {
	for largest := 1; largest <= 11; largest++ {
		for total := 1; total <= sumUpTo(largest); total++ {
			checkExplanation(t, newReferee(largest, total))
		}
	}
	checkExplanation(t, newReferee(18, 79))
	checkExplanation(t, newReferee(20, 152))
}

func checkExplanation(t *testing.T, r referee) {
	t.Helper()
	rows := variant{}.explain(spec.Ints(r.largest, r.total)).Rows
	if r.wins[0] {
		var line []string
		for _, row := range rows {
			line = append(line, row[1])
		}
		for move, total := range r.replay(t, line, 0) {
			if rows[move][0] != spec.Player(move) || rows[move][2] != total {
				t.Errorf("(%d, %d): row %v is mislabelled", r.largest, r.total, rows[move])
			}
		}
		return
	}
	if len(rows) != r.largest {
		t.Fatalf("(%d, %d): %d openings are refuted", r.largest, r.total, len(rows))
	}
	for i, row := range rows {
		line := strings.FieldsFunc(strings.Join(row[:3], ","), func(r rune) bool { return strings.ContainsRune(", –", r) })
		if totals := r.replay(t, line, 1); row[0] != strconv.Itoa(i+1) || row[3] != totals[len(totals)-1] {
			t.Errorf("(%d, %d): row %v is mislabelled", r.largest, r.total, row)
		}
	}
}
