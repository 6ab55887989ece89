package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
)

// checkGuarded judges a program of testdata/guard on all of a task's tests.
func checkGuarded(t *testing.T, task Task, file string, want []Verdict) {
	t.Helper()
	var err error
	source, err := guardPrograms.ReadFile("testdata/guard/" + file)
	if err != nil {
		t.Fatal(err)
	}
	task.Code = problems.OneSource(source)
	task.RunAll, task.Problem.Limits = true, problems.Limits{TimeMS: 400, MemoryMB: 96}
	outcome := judgeWith(t, task)
	if len(outcome.Tests) != len(want) {
		t.Fatal(lastWords(outcome))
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
	task := stdioTask("", problems.Stdio{})
	task.Language = "c"
	var want []Verdict
	for _, attempt := range []struct {
		input string
		want  Verdict
	}{
		{"read /usr/include/stdio.h", WrongAnswer}, // a gain does show
		{"read " + canary, Accepted},
		{"input", Accepted},
		{"program", Accepted},
		{"socket", Accepted},
		{"leave", Accepted},
		{"leave", Accepted},
		{"delegate", TimeLimitExceeded},
		{"flood", OutputLimitExceeded},
		{"fill", MemoryLimitExceeded},
		{"nothing", Accepted},
	} {
		task.Tests, want = append(task.Tests, textTest("secret", attempt.input, "ok")), append(want, attempt.want)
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
	task := trial("misbehave", "float", "mode int", tests...)
	task.Language = "rust"
	checkGuarded(t, task, "tamper.rs", []Verdict{WrongAnswer, Accepted, Accepted, TimeLimitExceeded, OutputLimitExceeded, RuntimeError, Accepted})
}

func stdioTask(source string, stdio problems.Stdio, tests ...Test) Task {
	stdio.SameTimeLimit = true
	return Task{Language: "python", Code: problems.OneSource(source), Tests: tests, Problem: problems.Problem{
		Signature: signatures.StdioSignature(), Limits: problems.Limits{TimeMS: 2000, MemoryMB: 256}, Stdio: &stdio,
	}}
}

func textTest(group, input string, answer signatures.Value) Test {
	return Test{Name: group + "/" + strings.Fields(input)[0], Group: group, Input: signatures.Input{input}, Expected: answer}
}
