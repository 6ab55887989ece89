package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
)

// The cases called faults define misbehave(mode int) float, which does as
// each row says and then returns 1. A row's mode is its number here.
var faults = []struct {
	mode    int
	does    string
	verdict judge.Verdict
	shows   string
}{
	{0, "adds 1 to a global and returns that", judge.Accepted, ""},
	{0, "the same again", judge.Accepted, ""},
	{1, "prints false, a NUL and the byte 0xFE (or its nearest)", judge.Accepted, "false\x00"},
	{2, "prints 'leaving' and exits with 0", judge.RuntimeError, "before the function returned"},
	{3, "prints 'before' and fails on line 3 of the file", judge.RuntimeError, "before"},
	{4, "recurses 10,000 deep", judge.Accepted, ""},
	{5, "recurses without end", "", ""},
	{6, "prints 200 MB", judge.OutputLimitExceeded, "8 MB"},
	{7, "fills 600 MB", judge.MemoryLimitExceeded, "MB of memory"},
	{8, "spins for a minute", judge.TimeLimitExceeded, "processor time"},
	{9, "returns NaN", judge.WrongAnswer, "must return float, not "},
	{0, "adds 1 to the global after all those failures", judge.Accepted, ""},
}

func checkFaults(t *testing.T, language judge.Language, source []byte) {
	var tests []string
	for _, fault := range faults {
		tests = append(tests, fmt.Sprintf("[%d]", fault.mode), "1")
	}
	task := judgetest.FunctionTask("misbehave", "float", "mode int", tests...)
	task.Language, task.Code, task.RunAll = language.ID, problems.OneSource(source), true
	task.Problem.Limits.TimeMS = 700
	outcome := judgetest.Judge(t, task)
	if len(outcome.Tests) != len(faults) {
		t.Fatalf("%s: %s", outcome.Verdict, judgetest.LastWords(outcome))
	}
	for i, fault := range faults {
		got := outcome.Tests[i]
		prints := string(got.Stdout) + string(got.Stderr)
		// Endless recursion ends with whichever runs out first, the stack or the memory.
		overflowed := fault.verdict == "" && (got.Verdict == judge.RuntimeError || got.Verdict == judge.MemoryLimitExceeded)
		if got.Verdict != fault.verdict && !overflowed || !strings.Contains(prints, fault.shows) {
			t.Errorf("a program that %s: %s, want %s and %q\n%.1000s", fault.does, got.Verdict, fault.verdict, fault.shows, prints)
		}
		if len(got.Stderr) > 4000 {
			t.Errorf("a program that %s shows %d bytes of errors", fault.does, len(got.Stderr))
		}
	}
}
