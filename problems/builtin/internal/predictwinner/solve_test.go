package predictwinner

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

// eachSmallRow visits every row of up to seven numbers from 0 to 3.
func eachSmallRow(nums []int, visit func([]int)) {
	for n := 0; n <= 3 && len(nums) < 7; n++ {
		longer := append(slices.Clone(nums), n)
		visit(longer)
		eachSmallRow(longer, visit)
	}
}

func TestSolversAgreeOnEverySmallRow(t *testing.T) {
	eachSmallRow(nil, func(nums []int) {
		if fast, slow := bestLead(nums) >= 0, firstPlayerWins(nums, 0, 0, true); fast != slow {
			t.Fatalf("%v: the reference says %v, the slow solver %v", nums, fast, slow)
		}
	})
}

// replay checks that a line is legal and complete, and that by the slow solver
// the outcome is the stated one after every move. It gives the final score.
func replay(t *testing.T, nums []int, line []string, firstWins bool) string {
	t.Helper()
	var scores [2]int
	rest := nums
	for i, text := range line {
		switch last := len(rest) - 1; text {
		case fmt.Sprintf("%d (left)", rest[0]):
			scores[i%2], rest = scores[i%2]+rest[0], rest[1:]
		case fmt.Sprintf("%d (right)", rest[last]):
			scores[i%2], rest = scores[i%2]+rest[last], rest[:last]
		default:
			t.Fatalf("%v: %v is illegal at %s", nums, line, text)
		}
		if firstPlayerWins(rest, scores[0], scores[1], i%2 == 1) != firstWins {
			t.Fatalf("%v: in %v, %s changes the outcome", nums, line, text)
		}
	}
	if len(rest) > 0 {
		t.Fatalf("%v: %v stops early", nums, line)
	}
	return fmt.Sprintf("%d to %d", scores[0], scores[1])
}

func TestExplanationsReplay(t *testing.T) {
	eachSmallRow(nil, func(nums []int) {
		e := explain(signatures.Input{spec.Ints(nums...)})
		if firstPlayerWins(nums, 0, 0, true) {
			var line []string
			for _, row := range e.Rows {
				line = append(line, row[1])
			}
			score := replay(t, nums, line, true)
			if !strings.Contains(e.Summary, score) || strings.Join(e.Rows[len(nums)-1][2:], " to ") != score {
				t.Fatalf("%v ends %s, not as in:\n%s", nums, score, e.Text())
			}
			return
		}
		for i, end := range []string{"(left)", "(right)"} {
			row := e.Rows[i]
			score := replay(t, nums, strings.Split(strings.Join(row[:3], ", "), ", "), false)
			if !strings.HasSuffix(row[0], end) || row[3] != score {
				t.Fatalf("%v: row %v should open %s and end %s", nums, row, end, score)
			}
		}
	})
}

func TestTheSmallerEndCanBeTheWinningMove(t *testing.T) {
	summary := explain(signatures.Input{spec.Ints(3, 9, 1, 2)}).Summary
	if !strings.Contains(summary, "taking 2 from the right") || !strings.Contains(summary, "11 to 4") {
		t.Error(summary)
	}
}
