package judge_test

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
)

// The sandbox has its own guard suite. These are the guards that need a compiler or a driver.

func TestGuardCompilersCannotIncludeHostFiles(t *testing.T) {
	t.Parallel()
	// Readable by anyone, so that only the sandbox stands in the way.
	canary := filepath.Join(openFolder(t), "canary.h")
	if err := os.WriteFile(canary, []byte("#error sings-4711\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	task := trialProblems()["half"]
	task.Language, task.Code = "c", problems.OneSource(fmt.Appendf(nil, "#include %q\ndouble half(int n) { return 0.5; }\n", canary))
	outcome := judgetest.Judge(t, task)
	if words := judgetest.LastWords(outcome); outcome.Verdict != judge.CompileError || !strings.Contains(words, "No such file") || strings.Contains(words, "sings") {
		t.Errorf("%s: %s", outcome.Verdict, words)
	}
}

func TestGuardTamperingWithTheDriverGainsNothing(t *testing.T) {
	t.Parallel()
	type attempt struct {
		mode int
		want judge.Verdict
	}
	for file, attempts := range map[string][]attempt{
		"tamper.c": {
			{0, judge.RuntimeError}, {1, judge.WrongAnswer}, {2, judge.TimeLimitExceeded}, {3, judge.OutputLimitExceeded}, {4, judge.TimeLimitExceeded},
			{5, judge.Accepted}, {5, judge.Accepted},
		},
		"tamper.py": {{0, judge.RuntimeError}, {1, judge.TimeLimitExceeded}, {5, judge.Accepted}, {5, judge.Accepted}, {3, judge.WrongAnswer}},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			var tests []string
			for _, a := range attempts {
				tests = append(tests, fmt.Sprintf("[%d]", a.mode), "1")
			}
			task := judgetest.FunctionTask("misbehave", "float", "mode int", tests...)
			task.Language, task.RunAll, task.Problem.Limits.TimeMS = map[string]string{".c": "c", ".py": "python"}[filepath.Ext(file)], true, 200
			var err error
			source, err := guardPrograms.ReadFile("testdata/guard/" + file)
			if err != nil {
				t.Fatal(err)
			}
			task.Code = problems.OneSource(source)
			outcome := judgetest.Judge(t, task)
			if len(outcome.Tests) != len(attempts) {
				t.Fatal(judgetest.LastWords(outcome))
			}
			for i, got := range outcome.Tests {
				if got.Verdict != attempts[i].want {
					t.Errorf("mode %d: %s, want %s; returned %s\n%s", attempts[i].mode, got.Verdict, attempts[i].want, got.Actual, got.Stderr)
				}
			}
		})
	}
}

//go:embed testdata/guard
var guardPrograms embed.FS

func openFolder(t *testing.T) string {
	folder := t.TempDir()
	if err := errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o777)); err != nil {
		t.Fatal(err)
	}
	return folder
}

// Root runs the guards again as nobody; anyone else, as themselves with an empty home.
func TestTheGuardsHoldForAnOrdinaryUser(t *testing.T) {
	t.Parallel()
	home := openFolder(t)
	self, err := os.ReadFile("/proc/self/exe")
	if err == nil {
		err = os.WriteFile(filepath.Join(home, "judge.test"), self, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), filepath.Join(home, "judge.test"), "-test.run=^TestGuard", "-test.v")
	command.Dir, command.Env = home, []string{"HOME=" + home, "PATH=/usr/local/bin:/usr/bin:/bin"}
	if os.Geteuid() == 0 {
		const nobody = 65534
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	output, err := command.CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: TestGuardTampering") {
		t.Errorf("%v\n%s", err, output)
	}
}
