package coding

import (
	"math"
	"slices"
	"strconv"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

const (
	maxOpened   = 3   // failures that are unfolded from the start
	maxAccounts = 100 // tests that can be unfolded, which keeps a result one page
)

// namedTest is a row in the list of a problem whose tests have names and points.
type namedTest struct {
	numberedTest
	unfolds, open bool
}

// failuresFirst keeps the order of running among the failures, and among the rest.
func failuresFirst(tests []submissions.TestResult) []namedTest {
	var failed, rest []namedTest
	for _, test := range number(tests) {
		if test.failed() && test.Verdict != "" {
			failed = append(failed, namedTest{numberedTest: test})
		} else {
			rest = append(rest, namedTest{numberedTest: test})
		}
	}
	rows, accounts := slices.Concat(failed, rest), 0
	for i, row := range rows {
		if row.Shown && (row.Failure != nil || len(row.Stdout)+len(row.Stderr)+len(row.JudgeMessage) > 0) && accounts < maxAccounts {
			accounts++
			rows[i].unfolds, rows[i].open = true, row.failed() && accounts <= maxOpened
		}
	}
	return rows
}

func outOf(earned, possible float64) string {
	rounded := func(points float64) string { return strconv.FormatFloat(math.Round(points*100)/100, 'f', -1, 64) }
	return rounded(earned) + " of " + rounded(possible)
}

// totalPoints is empty unless the tests' points make up the score.
func totalPoints(submission submissions.Submission) string {
	var earned, possible float64
	for _, test := range submission.Tests {
		if test.Points != nil && test.Earned != nil {
			earned, possible = earned+*test.Earned, possible+*test.Points
		}
	}
	if possible == 0 || math.Abs(100*earned/possible-submission.Score) > 0.01 { // a grader may give a score of its own
		return ""
	}
	return outOf(earned, possible)
}

// noteTitle names what stands in a judging's compiler output although its tests ran.
func noteTitle(version catalog.Version) string {
	if version.Traits().ReportsTests {
		return "The grader's message"
	}
	return "Notes"
}
