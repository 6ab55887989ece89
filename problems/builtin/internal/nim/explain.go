package nim

import (
	"fmt"
	"strconv"

	"gavel/problems"
	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

// shownRounds is how many rounds of a long game are shown before its last.
const shownRounds = 3

func explain(in signatures.Input) problems.Explanation {
	n := spec.Int(in[0])
	if n%4 == 0 {
		return explainLoss(n)
	}
	left := n - n%4
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 takes %d and leaves %d, a multiple of 4. From then on Player 1 makes each pair of moves add up to 4, and so takes the last stone.", n%4, left),
		Columns: []string{"Player", "Takes", "Stones left"},
		Rows:    [][]string{row(0, n%4, left)},
	}
	if left == 0 {
		e.Summary = "Player 1 takes the whole pile at once."
	}
	for round := 0; left > 0; round++ {
		if round == shownRounds && left > 4 {
			left = 4
			e.Rows = append(e.Rows, []string{"…", "…", strconv.Itoa(left)})
		}
		taken := round%3 + 1
		e.Rows = append(e.Rows, row(1, taken, left-taken), row(0, 4-taken, left-4))
		left -= 4
	}
	return e
}

func row(move, taken, left int) []string {
	return []string{spec.Player(move), strconv.Itoa(taken), strconv.Itoa(left)}
}

func explainLoss(n int) problems.Explanation {
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 loses, because %d is a multiple of 4. Player 2 makes each pair of moves add up to 4, and so takes the last stone.", n),
		Columns: []string{"Player 1 opens", "Player 2 replies", "Stones left"},
	}
	for opening := 1; opening <= 3; opening++ {
		e.Rows = append(e.Rows, []string{strconv.Itoa(opening), strconv.Itoa(4 - opening), strconv.Itoa(n - 4)})
	}
	return e
}
