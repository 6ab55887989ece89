// Package report shows a judging on a terminal. Everything passes through
// judge.Printable, so neither a program nor a server can send it escape sequences.
package report

import (
	"fmt"
	"slices"
	"strings"

	"gavel/judge"
)

const (
	maxFieldLines = 30
	maxLineLength = 500
	indent        = "             "
)

// Result is a finished judging, local or remote.
type Result struct {
	Verdict          judge.Verdict
	Score            float64
	Passed, Total    int
	TimeMS, MemoryKB int
	CompileOutput    string
	Advice           string
	Tests            []Test // in the order in which they ran
}

// Test is the outcome of one test. Input is empty if the reader may not see it.
type Test struct {
	Verdict                                 judge.Verdict
	Input, Expected, Actual, Stdout, Stderr string
	// These are set where each test has its own points.
	Name    string
	Points  *float64
	Earned  float64
	Failure *judge.Failure
}

// String gives the verdict, then the compiler's messages, and the first failure or every test by name.
func (r Result) String() string {
	var text strings.Builder
	switch r.Verdict {
	case judge.CompileError:
		text.WriteString(r.Verdict.Label() + "\n")
	case judge.JudgeError:
		text.WriteString("Judge error: the fault is the judge's, not the program's. An instructor can retry it.\n")
	default:
		fmt.Fprintf(&text, "%s: %d of %d tests passed, score %.4g (%d ms, %.1f MB)\n",
			r.Verdict.Label(), r.Passed, r.Total, r.Score, r.TimeMS, float64(r.MemoryKB)/1024)
	}
	if messages := strings.TrimRight(r.CompileOutput, "\n"); messages != "" {
		text.WriteString("\n" + messages + "\n")
	}
	if len(r.Tests) > 0 && !slices.ContainsFunc(r.Tests, func(t Test) bool { return t.Points == nil }) {
		text.WriteString("\n" + namedTests(r.Tests))
	} else if i := slices.IndexFunc(r.Tests, func(t Test) bool { return t.Verdict != judge.Accepted }); i >= 0 {
		text.WriteString("\n" + r.Tests[i].failure(i+1))
	}
	if r.Advice != "" {
		text.WriteString("\n" + r.Advice + "\n")
	}
	return Safe(text.String())
}

func (t Test) failure(number int) string {
	heading := fmt.Sprintf("Test %d: %s", number, strings.ToLower(t.Verdict.Label()))
	if t.Input == "" {
		return heading + ". It is hidden, so its data is not shown.\n"
	}
	return heading + "\n" + field("Input", t.Input) + field("Expected", t.Expected) + field("Returned", t.Actual) +
		field("Printed", t.Stdout) + field("Errors", t.Stderr)
}

// field keeps both ends of a long text: a trace names its cause at one or the other.
func field(label, value string) string {
	if value = strings.TrimRight(value, "\n"); value == "" {
		return ""
	}
	lines := strings.Split(value, "\n")
	if extra := len(lines) - maxFieldLines; extra > 1 {
		lines = slices.Replace(lines, maxFieldLines/2, maxFieldLines/2+extra, fmt.Sprintf("… %d more lines …", extra))
	}
	for i, line := range lines {
		if runes := []rune(Safe(line)); len(runes) > maxLineLength {
			lines[i] = string(runes[:maxLineLength]) + "…"
		}
	}
	return fmt.Sprintf("  %-*s%s\n", len(indent)-2, label, strings.Join(lines, "\n"+indent))
}

// Safe escapes what a terminal would obey. Text that is escaped already stays as it is.
func Safe(text string) string { return judge.Printable([]byte(text)) }
