package gotest

import (
	"bytes"
	"regexp"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/golang"
	"gavel/judge/languages/kit"
)

var (
	glueError = regexp.MustCompile(`(?m)^/box/gavel_first\.go:.*\n`)
	mainPlace = regexp.MustCompile(`(?m)^/box/` + regexp.QuoteMeta(mainFile) + `:\d+:\d+: `)
)

func explainBuild(message []byte) []byte {
	message = mainPlace.ReplaceAll(glueError.ReplaceAll(message, nil), []byte("A test function has the wrong parameters: "))
	if bytes.Contains(message, []byte("could not import")) {
		message = append(message, "Nothing is downloaded here. A package must be the project's own, in the instructor's vendor folder, "+
			"or one of the standard packages and libraries that the judge has built.\n"...)
	}
	return kit.HideSourceDir(message)
}

var (
	// frame matches testing's lines about the top-level test, and the times of its subtests.
	frame = regexp.MustCompile(`(?m)\A--- FAIL: .*\n|^FAIL\n\z| \([\d.]+s\)$`)
	// crash matches from the runtime's first word to its first trace.
	crash     = regexp.MustCompile(`(?ms)^(?:runtime: [^\n]*\n)*(panic: |fatal error: )(.*?)(?:\n+(?:\[signal |goroutine \d+|runtime stack:)|\z)`)
	recovered = regexp.MustCompile(`(?s) \[recovered.*`)
	// entry matches what one call of Errorf or Logf wrote.
	entry = regexp.MustCompile(`(?m)^ *[\w.-]+\.go:\d+: `)
)

func explain(result *harness.Result, stdout, stderr []byte) (ownStdout, ownStderr []byte) {
	if at := crash.FindSubmatchIndex(stderr); at != nil && result.Status == harness.Errored {
		result.Message = recovered.ReplaceAllString(string(stderr[at[2]:at[5]]), "")
		result.Trace = string(golang.PolishTrace(stderr[at[0]:]))
		if strings.HasPrefix(result.Message, "fatal error: ") && strings.Contains(result.Message, " memory") {
			result.Status = harness.Starved
		}
		return stdout, append(stderr[:at[0]:at[0]], result.Trace...)
	}
	if result.Status == harness.Failed || result.Status == harness.Skipped {
		result.Message = strings.ReplaceAll("\n"+frame.ReplaceAllString(result.Message, ""), "\n    ", "\n")[1:]
		compare(result)
	}
	return stdout, stderr
}

// value matches what is surely one value, as fmt prints it, and no sentence.
const value = `(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[-+]?\d[\w.+-]*\b|true|false|<nil>|[\w.*&\[\]]*[\[{][^\n]*[\]}])`

func pattern(text string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer(
		"<got>", `(?i:got|actual|received)[:=]?\s+`, "<want>", `(?i:want|wanted|expected|expect)[:=]?\s+`,
		"<actual>", `(?P<actual>`+value+`)`, "<expected>", `(?P<expected>`+value+`)`, "<and>", `[,;.]?\s+(?:but\s+)?`,
	).Replace(strings.ReplaceAll(text, "<end>", `(?:\s+instead)?\.?\s*\z`)))
}

var comparisons = []*regexp.Regexp{
	regexp.MustCompile(`(?s)\Agot:\n(?P<actual>.*)\nwant:\n(?P<expected>.*)\n\z`),     // an example
	regexp.MustCompile(`\texpected: (?P<expected>.*)\n\s*actual  : (?P<actual>.*)\n`), // testify
	pattern(`(?:\b<got>|\) = |\breturned )<actual><and><want><expected><end>`),
	pattern(`\b<want><expected><and><got><actual><end>`),
}

// compare looks at the first entry that has two values, and leaves those that are in doubt to the message.
func compare(result *harness.Result) {
	for _, text := range entry.Split(result.Message, -1) {
		text, _, _ = strings.Cut(text, "--- ")
		part := harness.Result{Message: text}
		if part.Compare(comparisons); part.Expected != nil {
			result.Expected, result.Actual = part.Expected, part.Actual
			return
		}
	}
}
