package javascript

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

const literal = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60(?:\\.|\$\{(?:\x60[^\x60]*\x60|[^\x60}])*\}|[^\x60\\])*\x60`

var (
	// notCode matches comments and literals. A regular expression is told from a division by what stands before it.
	notCode = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|` + literal + `|((?:[(,=:\[!&|?;]|=>|\breturn)\s*)/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/*\\\n\[])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])*/`)
	// definition matches a test or a suite up to its first bracket.
	definition = regexp.MustCompile(`(?:^|[^\w.$])([xf]?(test|it|describe|suite|context)((?:\.(?:only|skip|todo|concurrent|failing|each|describe))*))\s*\(`)
	plainTitle = regexp.MustCompile(`(?s)^\s*(` + literal + `)\s*[,)]`)
	// changeable matches the parts of a literal that are not in its value as they are written.
	changeable = regexp.MustCompile(`(?s)\$\{.*\}|\\(?:u\{\w+\}|u\w{4}|x\w\w|.)|\pC`)
)

// masked has spaces in place of a source's comments and literals.
func masked(source []byte) []byte {
	mask := slices.Clone(source)
	for _, at := range notCode.FindAllSubmatchIndex(source, -1) {
		start := max(at[0], at[3])
		harness.Blank(mask[start:at[1]])
	}
	return mask
}

// titlePattern matches what a call's first argument may come to. It reports whether that is written out at all.
func titlePattern(arguments []byte) (pattern string, isLiteral bool) {
	match := plainTitle.FindSubmatch(arguments)
	if match == nil {
		return ".*", false
	}
	parts := changeable.Split(strings.ToValidUTF8(string(match[1][1:len(match[1])-1]), "\n"), -1)
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(part)
	}
	return strings.Join(parts, ".*") + `( \(\d+\))?`, true
}

// call is a test as its file defines it.
type call struct {
	start, end int
	ids        *regexp.Regexp // matches those that it may have
	isLiteral  bool
}

func testsIn(source []byte) (tests []call) {
	type suite struct {
		end     int
		pattern string
	}
	mask, suites := masked(source), []suite{{len(source), `(^| > )`}}
	for _, at := range definition.FindAllSubmatchIndex(mask, -1) {
		if len(tests) > 0 && at[2] < tests[len(tests)-1].end || bytes.HasSuffix(bytes.TrimSpace(mask[:at[2]]), []byte("function")) {
			continue
		}
		open := at[1] - 1
		end := kit.PastBrackets(mask, open)
		rest := bytes.TrimLeft(mask[end:], " \t\r\n")
		switch {
		case bytes.HasSuffix(mask[at[6]:at[7]], []byte(".each")) && bytes.HasPrefix(rest, []byte("(")): // that was the table
			open = len(mask) - len(rest)
			end = kit.PastBrackets(mask, open)
		case bytes.HasPrefix(rest, []byte("{")): // a method of that name
			continue
		}
		suites = slices.DeleteFunc(suites, func(s suite) bool { return s.end <= at[2] })
		title, isLiteral := titlePattern(source[open+1 : end])
		pattern := suites[len(suites)-1].pattern + title
		if word := string(mask[at[4]:at[5]]); word != "test" && word != "it" || bytes.Contains(mask[at[6]:at[7]], []byte("describe")) {
			suites = append(suites, suite{end, pattern + ` > (.* > )?`})
		} else {
			tests = append(tests, call{at[2], end, regexp.MustCompile(pattern + "$"), isLiteral})
		}
	}
	return tests
}

// Redact goes by titles. A test whose title is computed stays only if a test to keep has no title in the file.
func (*framework) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error) {
	keep = harness.NamesIn(file, keep)
	tests, redacted := testsIn(file.Data), slices.Clone(file.Data)
	untitled := slices.DeleteFunc(slices.Clone(keep), func(id string) bool {
		return slices.ContainsFunc(tests, func(test call) bool { return test.isLiteral && test.ids.MatchString(id) })
	})
	for _, test := range tests {
		candidates := untitled
		if test.isLiteral {
			candidates = keep
		}
		if !slices.ContainsFunc(candidates, test.ids.MatchString) {
			harness.Blank(redacted[test.start:test.end])
			redacted[test.start] = '0' // where an expression must stand
		}
	}
	return redacted, nil
}
