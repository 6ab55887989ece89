package judge

import (
	"strings"
	"testing"

	"gavel/problems"
)

func TestAPassFailGraderPicksTheVerdict(t *testing.T) {
	t.Parallel()
	tests := []Test{textTest("secret", "1", "2"), textTest("secret", "0", "1")}
	for flag, want := range map[string]Verdict{"no_errors": RuntimeError, "first_error": WrongAnswer} {
		group := problems.TestGroup{ContinueOnReject: true, GraderFlags: []string{flag}}
		stdio := problems.Stdio{TestGroups: []problems.TestGroup{group}}
		if got := judgeWith(t, stdioTask("print(1 // int(input()))", stdio, tests...)); got.Verdict != want || got.Score != 0 || got.Groups != nil {
			t.Errorf("%s: %+v, want %s", flag, got, want)
		}
		if got := judgeWith(t, stdioTask("print(1 + int(input()))", stdio, tests...)); got.Verdict != Accepted || got.Score != 100 {
			t.Errorf("%s: a right program got %+v", flag, got)
		}
	}
}

func TestAValidatorThatAlwaysCrashesIsNotSoundWithoutSolutionsEither(t *testing.T) {
	t.Parallel()
	task := stdioTask("", problems.Stdio{OutputValidators: []problems.Program{python("raise KeyError")}}, textTest("secret", "1", "2"))
	examiner := machineFor(t, "python").Examine(task.Problem)
	defer examiner.Close()
	report, err := examiner.Verify(t.Context(), task.Tests, nil)
	if err != nil || report.Sound() || !strings.Contains(report.Checks[len(report.Checks)-1].Message, "KeyError") {
		t.Errorf("%+v, %v", report, err)
	}
}
