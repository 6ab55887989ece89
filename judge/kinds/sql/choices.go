package sql

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"gavel/problems/formats/sqlite"
)

// choice is a tie that the reference's LIMIT cuts: any of its rows may stand in the answer's rows [from:to].
type choice struct {
	from, to int
	rows     [][]string
}

// choiceCaption starts the tables that the driver puts after such an answer.
var choiceCaption = regexp.MustCompile(`^Tied for rows? (\d+)(?: to (\d+))?:`)

// splitChoices sets an answer's own tables apart from its choices, which come in the order of their places.
func splitChoices(tables []sqlite.Table) (own []sqlite.Table, choices []choice) {
	taken := 0
	for _, t := range tables {
		if place := choiceCaption.FindStringSubmatch(t.Caption); place != nil && len(own) == 1 {
			first, _ := strconv.Atoi(place[1]) // one out of range fails below
			last, _ := strconv.Atoi(cmp.Or(place[2], place[1]))
			if taken < first && first <= last && last <= len(own[0].Rows) && len(t.Columns) == len(own[0].Columns) {
				choices, taken = append(choices, choice{first - 1, last, t.Rows}), last
				continue
			}
		}
		own = append(own, t)
	}
	return own, choices
}

// choose returns the right answer that is nearest to got. Keeping the ties whole is right too:
// a query for "the cheapest" may well give all that are.
func (r rules) choose(want, got sqlite.Table, choices []choice) sqlite.Table {
	if choices == nil || len(want.Columns) != len(got.Columns) {
		return want
	}
	if whole := filledIn(want, choices, func(i int) [][]string { return choices[i].rows }); len(whole.Rows) == len(got.Rows) && r.compare(whole, got) == nil {
		return whole
	}
	_, left := r.unmatched(filledIn(want, choices, func(int) [][]string { return nil }).Rows, got.Rows)
	return filledIn(want, choices, func(i int) [][]string {
		c := choices[i]
		var first [][]string
		switch {
		case r.ordered && len(got.Rows) == len(want.Rows):
			first = got.Rows[c.from:c.to]
		case i+1 < len(choices): // An OFFSET cuts a second tie, which may hold equal rows.
			first, _ = r.unmatched(left, choices[i+1].rows)
		}
		others, _ := r.unmatched(left, first)
		picked := r.shared(slices.Concat(first, others, want.Rows[c.from:c.to]), c.rows)
		picked = picked[:min(len(picked), c.to-c.from)]
		left, _ = r.unmatched(left, picked)
		return picked
	})
}

// filledIn puts rows that tie in the place of each choice.
func filledIn(t sqlite.Table, choices []choice, rowsFor func(choice int) [][]string) sqlite.Table {
	filled, next := sqlite.Table{Columns: t.Columns}, 0
	copyUpTo := func(end int) {
		for ; next < end; next++ {
			filled.Rows, filled.Tied = append(filled.Rows, t.Rows[next]), append(filled.Tied, t.IsTied(next))
		}
	}
	for i, c := range choices {
		copyUpTo(c.from)
		for n, row := range rowsFor(i) {
			filled.Rows, filled.Tied = append(filled.Rows, row), append(filled.Tied, n > 0)
		}
		next = c.to
	}
	copyUpTo(len(t.Rows))
	return filled
}
