package predictwinner

import (
	"fmt"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

type move struct {
	end    string // "left" or "right"
	number int
	rest   []int
}

func (m move) String() string {
	return fmt.Sprintf("%d (%s)", m.number, m.end)
}

func (m move) lead() int {
	return m.number - bestLead(m.rest)
}

func choices(nums []int) (left, right move) {
	last := len(nums) - 1
	return move{"left", nums[0], nums[1:]}, move{"right", nums[last], nums[:last]}
}

func bestLine(nums []int) []move {
	var line []move
	for len(nums) > 0 {
		best, right := choices(nums)
		if right.lead() > best.lead() {
			best = right
		}
		line, nums = append(line, best), best.rest
	}
	return line
}

func finalScores(line []move) (scores [2]int) {
	for i, m := range line {
		scores[i%2] += m.number
	}
	return scores
}

func explain(in signatures.Input) problems.Explanation {
	nums := readNums(in)
	if bestLead(nums) < 0 {
		return explainLoss(nums)
	}
	line := bestLine(nums)
	final := finalScores(line)
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 wins by taking %d from the %s. With best play on both sides the game ends %d to %d.",
			line[0].number, line[0].end, final[0], final[1]),
		Columns: []string{"Player", "Takes", "Player 1 has", "Player 2 has"},
	}
	if final[0] == final[1] {
		e.Summary += " A tie goes to Player 1."
	}
	for i, m := range line {
		scores := finalScores(line[:i+1])
		e.Rows = append(e.Rows, []string{spec.Player(i), m.String(), strconv.Itoa(scores[0]), strconv.Itoa(scores[1])})
	}
	return e
}

// explainLoss refutes both openings. A lost game has at least three numbers.
func explainLoss(nums []int) problems.Explanation {
	e := problems.Explanation{
		Summary: fmt.Sprintf("Player 1 loses by at least %d, whichever end they open with. Here is best play after each opening.", -bestLead(nums)),
		Columns: []string{"Player 1 opens", "Player 2 replies", "Then", "Final score"},
	}
	left, right := choices(nums)
	for _, opening := range []move{left, right} {
		line := append([]move{opening}, bestLine(opening.rest)...)
		var then []string
		for _, m := range line[2:] {
			then = append(then, m.String())
		}
		final := finalScores(line)
		e.Rows = append(e.Rows, []string{opening.String(), line[1].String(), strings.Join(then, ", "), fmt.Sprintf("%d to %d", final[0], final[1])})
	}
	return e
}
