package report

import (
	"fmt"
	"strings"

	"gavel/judge"
)

// maxExplained is how many failures are spelled out. A starter fails every test in much the same way.
const maxExplained = 5

// namedTests lists tests that each have their own points, and then explains the first failures.
func namedTests(tests []Test) string {
	var list, failures strings.Builder
	explained := 0
	for _, t := range tests {
		mark, verdict := "passed", ""
		if t.Verdict != judge.Accepted {
			mark = "FAILED"
		}
		if t.Verdict != judge.Accepted && t.Verdict != judge.WrongAnswer {
			verdict = " (" + t.Verdict.Words() + ")"
		}
		fmt.Fprintf(&list, "  %s %9s  %s%s\n", mark, fmt.Sprintf("%.4g/%.4g", t.Earned, *t.Points), strings.Join(strings.Fields(t.Name), " "), verdict)
		if t.Verdict == judge.Accepted || t.Failure == nil {
			continue
		}
		if explained++; explained <= maxExplained {
			failures.WriteString("\n" + t.Name + "\n" + t.account() + field("Printed", t.Stdout) + field("Errors", t.Stderr))
		}
	}
	if more := explained - maxExplained; more > 0 {
		fmt.Fprintf(&failures, "\nFailures that are not spelled out here: %d.\n", more)
	}
	return list.String() + failures.String()
}

// account gives what a framework said of a failure.
func (t Test) account() string {
	f := t.Failure
	if f == nil {
		return ""
	}
	text := field("Message", f.Message)
	if f.Expected != nil && f.Actual != nil {
		text += field("Expected", orEmpty(*f.Expected)) + field("Actual", orEmpty(*f.Actual))
	}
	return text + field("Your code", line(f.InSubmission)) + field("The test", line(f.InTest))
}

func orEmpty(value string) string {
	if strings.TrimSpace(value) == "" {
		return fmt.Sprintf("%q", value)
	}
	return value
}

func line(place *judge.Place) string {
	if place == nil {
		return ""
	}
	return fmt.Sprintf("%s, line %d\n%s", place.File, place.Line, strings.TrimSpace(place.Text))
}
