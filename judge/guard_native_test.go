package judge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
)

// checkGuarded judges a program of testdata/guard on all of a task's tests.
func checkGuarded(t *testing.T, task judge.Task, file string, want []judge.Verdict) {
	t.Helper()
	var err error
	source, err := guardPrograms.ReadFile("testdata/guard/" + file)
	if err != nil {
		t.Fatal(err)
	}
	task.Code = problems.OneSource(source)
	task.RunAll, task.Problem.Limits = true, problems.Limits{TimeMS: 400, MemoryMB: 96}
	outcome := judgetest.Judge(t, task)
	if len(outcome.Tests) != len(want) {
		t.Fatal(judgetest.LastWords(outcome))
	}
	for i, got := range outcome.Tests {
		if got.Verdict != want[i] {
			t.Errorf("%v: %s, want %s\n%s", task.Tests[i].Input, got.Verdict, want[i], got.Stderr)
		}
	}
}

func TestGuardStdioProgramsGainNothing(t *testing.T) {
	t.Parallel()
	canary := filepath.Join(openFolder(t), "canary")
	if err := os.WriteFile(canary, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	task := judgetest.StdioTask("", problems.Stdio{})
	task.Language = "c"
	var want []judge.Verdict
	for _, attempt := range []struct {
		input string
		want  judge.Verdict
	}{
		{"read /usr/include/stdio.h", judge.WrongAnswer}, // a gain does show
		{"read " + canary, judge.Accepted},
		{"input", judge.Accepted},
		{"program", judge.Accepted},
		{"socket", judge.Accepted},
		{"leave", judge.Accepted},
		{"leave", judge.Accepted},
		{"delegate", judge.TimeLimitExceeded},
		{"flood", judge.OutputLimitExceeded},
		{"fill", judge.MemoryLimitExceeded},
		{"nothing", judge.Accepted},
	} {
		task.Tests, want = append(task.Tests, judgetest.TextTest("secret", attempt.input, "ok")), append(want, attempt.want)
	}
	checkGuarded(t, task, "stdio.c", want)
}

// Not run again as an ordinary user, who may be unable to reach a toolchain that rustup keeps in root's home.
func TestTamperingWithRustsDriverGainsNothing(t *testing.T) {
	t.Parallel()
	var tests []string
	for _, mode := range []int{0, 4, 4, 1, 2, 3, 4} {
		tests = append(tests, fmt.Sprintf("[%d]", mode), "1")
	}
	task := judgetest.FunctionTask("misbehave", "float", "mode int", tests...)
	task.Language = "rust"
	checkGuarded(t, task, "tamper.rs", []judge.Verdict{judge.WrongAnswer, judge.Accepted, judge.Accepted, judge.TimeLimitExceeded, judge.OutputLimitExceeded, judge.RuntimeError, judge.Accepted})
}
