package sql

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/sqlite"
)

// compare tells how an answer differs from the expected one, in remarks and tables. It gives nil for a right answer.
func (k *kind) compare(expected, actual []sqlite.Table) (differences []sqlite.Table) {
	r := rules{tolerance: cmp.Or(k.problem.Comparison.Tolerance, problems.DefaultTolerance), ordered: k.problem.SQL.Ordered}
	named := func(tables []sqlite.Table, caption string) int {
		return slices.IndexFunc(tables, func(t sqlite.Table) bool { return strings.EqualFold(t.Caption, caption) })
	}
	expected, choices := splitChoices(expected)
	actual, _ = splitChoices(actual)
	// A query's rows have no caption. The tables that statements leave behind have one, and no order.
	for _, want := range expected {
		if i := named(actual, want.Caption); i >= 0 {
			differences = append(differences, r.compare(r.choose(want, actual[i], choices), actual[i])...)
		} else {
			differences = append(differences, remark("%s is missing.", subjectOf(want))...)
		}
	}
	for _, got := range actual {
		if named(expected, got.Caption) < 0 {
			differences = append(differences, remark("%s should not be there.", subjectOf(got))...)
		}
	}
	return differences
}

func subjectOf(t sqlite.Table) string { return cmp.Or(t.Caption, "The result") }

func remark(format string, args ...any) []sqlite.Table {
	return []sqlite.Table{{Caption: fmt.Sprintf(format, args...)}}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

type rules struct {
	tolerance float64
	ordered   bool
}

func (r rules) compare(want, got sqlite.Table) (differences []sqlite.Table) {
	if len(want.Columns) != len(got.Columns) {
		return remark("%s has %s, and should have %d.", subjectOf(want), count(len(got.Columns), "column"), len(want.Columns))
	}
	missing, extra := r.unmatched(want.Rows, got.Rows)
	if missing != nil && r.hasColumnsSwapped(want, got) {
		differences = remark("%s has the right columns, but in another order.", subjectOf(want))
	}
	if missing != nil {
		differences = append(differences, sqlite.Table{Caption: subjectOf(want) + " lacks " + count(len(missing), "row"), Columns: want.Columns, Rows: missing})
	}
	if extra != nil {
		differences = append(differences, sqlite.Table{Caption: subjectOf(want) + " has " + count(len(extra), "extra row"), Columns: got.Columns, Rows: extra})
	}
	if differences != nil || !r.ordered || want.Caption != "" {
		return differences
	}
	for start, end := 0, 1; start < len(want.Rows); start, end = end, end+1 {
		for want.IsTied(end) {
			end++
		}
		if due, _ := r.unmatched(want.Rows[start:end], got.Rows[start:end]); due != nil {
			place := fmt.Sprint("row ", end)
			if end > start+1 {
				place = fmt.Sprintf("one of the rows %d to %d", start+1, end)
			}
			return []sqlite.Table{{Caption: "The rows are right, but their order is not. This should be " + place, Columns: want.Columns, Rows: due[:1]}}
		}
	}
	return nil
}

// hasColumnsSwapped only leads to a hint, so it spares itself large answers.
func (r rules) hasColumnsSwapped(want, got sqlite.Table) bool {
	const mostRows, mostColumns = 200, 20
	if len(want.Rows) != len(got.Rows) || len(want.Rows) > mostRows || len(want.Columns) > mostColumns {
		return false
	}
	var ours, theirs []int
	agree := func(ours, theirs []int) bool {
		missing, _ := r.unmatched(project(want.Rows, ours), project(got.Rows, theirs))
		return missing == nil
	}
	for n := range want.Columns {
		ours = append(ours, n)
		for m := 0; m < len(got.Columns) && len(theirs) == n; m++ {
			if !slices.Contains(theirs, m) && agree(ours, append(theirs, m)) {
				theirs = append(theirs, m)
			}
		}
		if len(theirs) == n {
			return false
		}
	}
	return true
}

func project(rows [][]string, columns []int) [][]string {
	projected := make([][]string, len(rows))
	for i, row := range rows {
		for _, n := range columns {
			projected[i] = append(projected[i], row[n])
		}
	}
	return projected
}

// entry is a row with the numbers that are compared within the tolerance.
type entry struct {
	numbers []float64
	matched bool
}

// unmatched pairs equal rows off, and returns those that are left on each side, in their order.
func (r rules) unmatched(want, got [][]string) (missing, extra [][]string) {
	wanted, given := r.match(want, got)
	return rowsWhere(want, wanted, false), rowsWhere(got, given, false)
}

// shared returns the rows of want that got has too. Of equal rows it takes the earlier ones.
func (r rules) shared(want, got [][]string) [][]string {
	wanted, _ := r.match(want, got)
	return rowsWhere(want, wanted, true)
}

func rowsWhere(rows [][]string, entries []entry, matched bool) (kept [][]string) {
	for i, row := range rows {
		if entries[i].matched == matched {
			kept = append(kept, row)
		}
	}
	return kept
}

func (r rules) match(want, got [][]string) (wanted, given []entry) {
	// Whole numbers are compared exactly, in a column that holds no fraction.
	loose := map[int]bool{}
	for _, row := range slices.Concat(want, got) {
		for n, cell := range row {
			loose[n] = loose[n] || isNumber(cell) && strings.ContainsAny(cell, ".e")
		}
	}
	wanted, wantedByKey := entriesOf(want, loose)
	given, givenByKey := entriesOf(got, loose)
	for key, bucket := range wantedByKey {
		r.pair(bucket, givenByKey[key])
	}
	return wanted, given
}

func isNumber(cell string) bool { return cell != sqlite.Null && !strings.HasSuffix(cell, "'") }

// entriesOf also sorts the entries into buckets by the cells that must be equal.
func entriesOf(rows [][]string, loose map[int]bool) ([]entry, map[string][]*entry) {
	entries, byKey := make([]entry, len(rows)), map[string][]*entry{}
	for i, row := range rows {
		exact := slices.Clone(row)
		for n, cell := range row {
			if loose[n] && isNumber(cell) {
				number, _ := strconv.ParseFloat(cell, 64) // one out of range is an infinity
				exact[n], entries[i].numbers = "", append(entries[i].numbers, number)
			}
		}
		key := strings.Join(exact, "|")
		byKey[key] = append(byKey[key], &entries[i])
	}
	return entries, byKey
}

// pair gives each wanted entry the first free one that is near it. Sorting alone would not do: rounding may reorder rows.
func (r rules) pair(wanted, given []*entry) {
	// The window bounds the work on a large answer that is wrong.
	const comparisons, leastWindow = 20_000_000, 64
	window := max(comparisons/len(wanted), leastWindow)
	byNumbers := func(a, b *entry) int { return slices.Compare(a.numbers, b.numbers) }
	slices.SortStableFunc(wanted, byNumbers)
	slices.SortStableFunc(given, byNumbers)
	isPassed := func(g, w *entry) bool {
		return g.matched || len(w.numbers) > 0 && g.numbers[0] < w.numbers[0] && !r.isNear(g.numbers[0], w.numbers[0])
	}
	for _, w := range wanted {
		for len(given) > 0 && isPassed(given[0], w) {
			given = given[1:]
		}
		for _, g := range given[:min(len(given), window)] {
			if !g.matched && slices.EqualFunc(w.numbers, g.numbers, r.isNear) {
				w.matched, g.matched = true, true
				break
			}
		}
	}
}

// isNear also allows for the rounding of numbers so large that their last digits exceed the tolerance.
func (r rules) isNear(a, b float64) bool {
	const relative = 1e-12
	return a == b || math.Abs(a-b) <= r.tolerance+relative*min(math.Abs(a), math.Abs(b))
}
