package cargo

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/kinds/unittests/internal/sides"
	"gavel/judge/languages/kit"
	"gavel/judge/languages/rust"
	"gavel/problems"
)

var (
	// report matches what rust.ExplainCrash makes of a panic or a stack overflow, or the error that a test returned.
	report = regexp.MustCompile(`(?:(?:[A-Z][\w ]+: t|T)he program panicked(?: at ` + kit.SourceDir + `/(.+):(\d+):\d+)?:\n|Stack overflow: the recursion|(?m:^Error: ))`)
	// values also matches them as Rust wrote them before 1.73.
	values  = regexp.MustCompile("(?s)^assertion (?:`left == right` failed|failed: `\\(left == right\\)`).*?\n  left: `?(.*?)(?:`,)?\n right: `?([^\n]*?)(?:`(?::[^\n]*)?)?(?:\n|$)")
	starved = regexp.MustCompile(`(?m)^memory allocation of \d+ bytes failed`)
)

// explain moves the last panic from standard error to the result, and returns the rest.
func explain(result *harness.Result, stderr []byte, suite problems.Code) []byte {
	if starved.Match(stderr) {
		result.Status, result.Message = harness.Starved, string(starved.Find(stderr))
		return nil
	}
	stderr = rust.ExplainCrash(stderr)
	reports := report.FindAllSubmatchIndex(stderr, -1)
	if reports == nil || strings.Contains(result.Message, "exited with code") {
		return stderr
	}
	at := reports[len(reports)-1]
	message, body := string(stderr[at[0]:]), string(stderr[at[1]:])
	if at[2] >= 0 {
		name := string(stderr[at[2]:at[3]])
		line, _ := strconv.Atoi(string(stderr[at[4]:at[5]])) // one that is too large is no line of any file
		result.Trace = string(stderr[at[2]:at[5]])
		if i := slices.Index(suite.Names(), name); i >= 0 {
			message = body
			result.Expected, result.Actual = compare(body, suite[i].Data, line)
		} else if result.Message == "" {
			result.Status = harness.Errored
		}
	}
	if result.Status == harness.Failed && result.Message != "" { // the harness's note on a test that should panic
		message = result.Message + "\n" + message
	}
	result.Message = cmp.Or(message, result.Message)
	return stderr[:at[0]]
}

// compare takes the values from the message of the assert_eq that starts on a line.
func compare(message string, source []byte, line int) (expected, actual *string) {
	match := values.FindStringSubmatch(message)
	if match == nil {
		return nil, nil
	}
	lines := bytes.SplitAfterN(source, []byte("\n"), max(line, 1))
	_, call, _ := bytes.Cut(lines[len(lines)-1], []byte("assert_eq!("))
	masked, comma := rust.Masked(call), 0
	for comma < len(masked) && masked[comma] != ',' {
		if bytes.ContainsAny(masked[comma:comma+1], "([{") {
			comma = kit.PastBrackets(masked, comma)
		} else {
			comma++
		}
	}
	right, _, _ := bytes.Cut(bytes.TrimLeft(call[comma:], ", \r\n"), []byte(";"))
	return sides.Tell(sides.Side{Source: string(call[:comma]), Value: match[1]}, sides.Side{Source: string(right), Value: match[2]})
}
