package unittests

import (
	"bytes"
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

var verdictOf = map[harness.Status]judge.Verdict{
	harness.Passed: judge.Accepted, harness.Failed: judge.WrongAnswer, harness.Starved: judge.MemoryLimitExceeded, harness.Skipped: judge.WrongAnswer,
}

func failed(verdict judge.Verdict, message string) result {
	return result{TestOutcome: judge.TestOutcome{Verdict: verdict, Failure: &judge.Failure{Message: message}}}
}

// resultOf joins what a runner said about a test to what the process did during it.
func (s *session) resultOf(said harness.Result) result {
	stdout, stderr := s.used.stdout, s.used.stderr
	if said.Status != harness.Passed && s.launch.Explain != nil {
		stdout, stderr = s.launch.Explain(&said, stdout, stderr)
	}
	r := result{share: said.Share, skipped: said.Status == harness.Skipped, TestOutcome: judge.TestOutcome{
		Verdict: cmp.Or(verdictOf[said.Status], judge.RuntimeError), TimeMS: int(s.used.cpu.Milliseconds()), MemoryKB: int(s.used.memory >> 10),
	}}
	switch {
	case r.skipped:
		said.Message = strings.TrimSpace("The test was skipped, which counts as failing. " + said.Message)
	case r.Verdict == judge.Accepted && r.share != nil && *r.share < 1:
		r.Verdict, said.Message = judge.WrongAnswer, "The test gave only a part of its points."
	}
	if r.Stdout, r.Stderr = stdout, kit.HideSourceDir(stderr); r.Verdict == judge.Accepted {
		return r
	}
	trace := said.Trace + "\n" + said.Message + "\n" + string(stderr)
	r.Failure = &judge.Failure{
		Message:      cmp.Or(shown(kit.HideSourceDir([]byte(strings.TrimSpace(said.Message)))), "The test failed without a message."),
		InSubmission: locate(trace, s.project.Submission), InTest: locate(trace, s.project.Suite),
	}
	if said.Expected != nil && said.Actual != nil {
		r.Failure.Expected, r.Failure.Actual = new(shown([]byte(*said.Expected))), new(shown([]byte(*said.Actual)))
	}
	return r
}

func shown(text []byte) string {
	if len(text) > keptBytes {
		return judge.Printable(text[:keptBytes]) + "…"
	}
	return judge.Printable(text)
}

var fileAndLine = regexp.MustCompile(`([^\s:("'<>]+\.\w+):(\d+)`)

// locate finds the first line that a trace names in one of the files.
func locate(trace string, files problems.Code) *judge.Place {
	for _, match := range fileAndLine.FindAllStringSubmatch(trace, -1) {
		// Any other full path is a library's, whose name a student's file may share.
		named := "/" + strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(match[1], "/"), "tmp/"), kit.SourceDir[1:]+"/"), "./")
		number, _ := strconv.Atoi(match[2]) // one that is too large is no line of any file
		for _, file := range files {
			if !strings.HasSuffix("/"+file.Name, named) {
				continue
			}
			if lines := bytes.Split(file.Data, []byte("\n")); number >= 1 && number <= len(lines) {
				return &judge.Place{File: file.Name, Line: number, Text: judge.Excerpt(bytes.TrimSpace(lines[number-1]))}
			}
		}
	}
	return nil
}
