package caniwin

import (
	"fmt"
	"strconv"

	"gavel/problems"
	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

func (v variant) explain(in signatures.Input) problems.Explanation {
	largest, total := spec.Int(in[0]), spec.Int(in[1])
	switch {
	case total == 0 && v.zeroWins:
		return problems.Explanation{Summary: "The total of 0 is reached before anyone moves. In this version that is a win for Player 1."}
	case total == 0:
		return problems.Explanation{Summary: "The total of 0 is reached before anyone moves. Player 1 has no move to make, and loses."}
	case sumUpTo(largest) < total:
		return problems.Explanation{Summary: fmt.Sprintf(
			"All the numbers together make only %d, which is short of %d. Nobody can win, so Player 1 cannot force a win.", sumUpTo(largest), total)}
	}
	s := newSearch(largest)
	if s.wins(allNumbers(largest), total) {
		return explainWin(s.playOut(allNumbers(largest), total), total)
	}
	return s.explainLoss(largest, total)
}

// playOut plays to the end. The player who is losing holds out with the lowest number.
func (s search) playOut(free numbers, left int) []int {
	var line []int
	for left > 0 {
		n := s.winningMove(free, left)
		if n == 0 {
			n = free.lowest()
		}
		line = append(line, n)
		free, left = free.without(n), left-n
	}
	return line
}

func explainWin(line []int, total int) problems.Explanation {
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 wins by taking %d first. After that every reply loses; here is one way the game can go.", line[0]),
		Columns: []string{"Player", "Takes", "Total"},
	}
	if len(line) == 1 {
		e.Summary = fmt.Sprintf("Player 1 takes %d, which reaches %d at once.", line[0], total)
	}
	sum := 0
	for move, n := range line {
		sum += n
		e.Rows = append(e.Rows, []string{spec.Player(move), strconv.Itoa(n), strconv.Itoa(sum)})
	}
	return e
}

func (s search) explainLoss(largest, total int) problems.Explanation {
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 cannot force a win. Each opening has a reply after which Player 2 is sure to be the one who reaches %d.", total),
		Columns: []string{"Player 1 opens", "Player 2 replies", "Then, for example", "Final total"},
	}
	for opening := 1; opening <= largest; opening++ {
		line := s.playOut(allNumbers(largest).without(opening), total-opening)
		sum := opening
		for _, n := range line {
			sum += n
		}
		e.Rows = append(e.Rows, []string{strconv.Itoa(opening), strconv.Itoa(line[0]), spec.Moves(line[1:]), strconv.Itoa(sum)})
	}
	return e
}
