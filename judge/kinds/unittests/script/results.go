package script

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/problems"
)

// Results is Gradescope's results.json.
type Results struct {
	Score            *number      `json:"score"`
	Output           text         `json:"output"`
	OutputFormat     string       `json:"output_format"`
	TestOutputFormat string       `json:"test_output_format"`
	Visibility       string       `json:"visibility"`
	StdoutVisibility string       `json:"stdout_visibility"`
	Tests            []testResult `json:"tests"`
}

type testResult struct {
	Score        *number `json:"score"`
	MaxScore     *number `json:"max_score"`
	Status       string  `json:"status"`
	Name         text    `json:"name"`
	Number       text    `json:"number"`
	Output       text    `json:"output"`
	OutputFormat string  `json:"output_format"`
	Visibility   string  `json:"visibility"`
}

// number may be written as a string, and text as anything, as autograders do.
type (
	number float64
	text   string
)

func (n *number) UnmarshalJSON(raw []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(raw), `" `), 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > 1e9 {
		return fmt.Errorf("%.40s is no score", raw)
	}
	*n = number(value)
	return nil
}

func (n *number) orZero() float64 { return float64(*cmp.Or(n, new(number))) }

func (t *text) UnmarshalJSON(raw []byte) error {
	if json.Unmarshal(raw, (*string)(t)) != nil {
		*t = text(raw)
	}
	return nil
}

const maxReportedTests = 2000

// ReadResults gives an error that follows the words "results.json".
func ReadResults(file []byte) (r Results, err error) {
	switch err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &r); {
	case len(bytes.TrimSpace(file)) == 0:
		return r, errors.New("was not written to its end")
	case err != nil:
		return r, errors.New("is not valid") // the cause could quote a hidden test
	case r.Score == nil && len(r.Tests) == 0:
		return r, errors.New("has neither a score nor tests")
	case len(r.Tests) > maxReportedTests:
		return r, fmt.Errorf("has more than %d tests", maxReportedTests)
	}
	return r, nil
}

func (r Results) earned() (points float64) {
	if r.Score != nil {
		return float64(*r.Score)
	}
	for _, test := range r.Tests {
		points += test.Score.orZero()
	}
	return points
}

func (t testResult) passed() bool {
	if t.Status != "" {
		return t.Status == "passed"
	}
	return t.Score.orZero() >= t.MaxScore.orZero()
}

func (a Autograder) totalOr(fallback float64) float64 {
	if a.Total > 0 {
		return a.Total
	}
	return fallback
}

// Outcome scores the results. Stdout is all that the autograder printed.
func (a Autograder) Outcome(r Results, stdout []byte) judge.Outcome {
	outcome := judge.Outcome{Verdict: judge.Accepted, Total: len(r.Tests), CompileOutput: []byte(plain(r.Output, r.OutputFormat))}
	var possible float64
	for i, test := range r.Tests {
		possible += test.MaxScore.orZero()
		name := cmp.Or(strings.Join(strings.Fields(string(test.Number+" "+test.Name)), " "), fmt.Sprint("Test ", i+1))
		reported := judge.TestOutcome{Verdict: judge.Accepted, Earned: new(test.Score.orZero()), Reported: &judge.ReportedTest{
			Name: fmt.Sprintf("%.300s", judge.Printable([]byte(name))), Points: test.MaxScore.orZero(), Visible: cmp.Or(test.Visibility, r.Visibility, "visible") == "visible",
		}}
		if output := plain(test.Output, cmp.Or(test.OutputFormat, r.TestOutputFormat)); test.passed() {
			reported.Stdout = []byte(output)
		} else {
			reported.Verdict, reported.Failure = judge.WrongAnswer, &judge.Failure{Message: cmp.Or(output, "The test failed without a message.")}
		}
		outcome.Record(judge.Task{}, 0, reported)
	}
	// Tests whose file could not be loaded are one entry without points, and must not make the total smaller.
	if slices.ContainsFunc(r.Tests, func(t testResult) bool { return !t.passed() && t.MaxScore == nil }) {
		possible = max(possible, declaredWeights(a.Source))
	}
	switch total := a.totalOr(possible); {
	case total > 0:
		outcome.Score = 100 * r.earned() / total
	case r.earned() != 0 || len(r.Tests) == 0:
		outcome.Score = r.earned() // out of 100
	default:
		outcome.Score = judge.Score(outcome.Passed, outcome.Total)
	}
	const rounding = 1e-6
	if outcome.Score = max(outcome.Score, 0); outcome.Score > 100-rounding {
		outcome.Score = 100
	} else if outcome.Verdict == judge.Accepted {
		outcome.Verdict = judge.WrongAnswer
	}
	if r.StdoutVisibility == "visible" {
		outcome.CompileOutput = bytes.TrimSpace(slices.Concat(outcome.CompileOutput, []byte("\n"), stdout))
	}
	return outcome
}

var weight = regexp.MustCompile(`(?m)^\s*@(?:weight|partial_credit)\(\s*([\d.]+)\s*\)`)

func declaredWeights(source problems.Code) (total float64) {
	for _, file := range source {
		for _, match := range weight.FindAllSubmatch(file.Data, -1) {
			points, _ := strconv.ParseFloat(string(match[1]), 64) // what is no number counts nothing
			total += points
		}
	}
	return total
}

var (
	lineBreak = regexp.MustCompile(`(?i)<br\s*/?>|</(p|div|li|tr|h\d|pre)>`)
	tag       = regexp.MustCompile(`<[^<>]*>`)
	colour    = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)
)

// plain takes the markup out of an output, which is shown as text.
func plain(output text, format string) string {
	const longest = 16 << 10
	shown := colour.ReplaceAllString(fmt.Sprintf("%.*s", longest, output), "")
	if format == "html" {
		shown = html.UnescapeString(tag.ReplaceAllString(lineBreak.ReplaceAllString(shown, "\n"), ""))
	}
	return judge.Printable([]byte(strings.TrimSpace(strings.ReplaceAll(shown, "\r\n", "\n"))))
}
