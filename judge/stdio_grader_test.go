package judge

import (
	"os"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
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

func TestTheExportedValidatorAgreesWithTheLineRule(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../problems/formats/icpc/standins/compare_lines.py")
	if err != nil {
		t.Fatal(err)
	}
	const answer = " a  0.5\n\nB\n"
	for flags, outputs := range map[string]map[string]bool{
		"":                       {" a  0.5 \r\n \r\nB": true, answer + "\n\n": true, "a  0.5\n\nB\n": false, " a  0.5\nB\n": false, " a  0.5\n\nb\n": false, " a  .5\n\nB\n": false, "": false},
		"float_tolerance 0.1":    {" a  .55\n\nB\n": true, " a  .7\n\nB\n": false, " a .5\n\nB\n": false, " a  nan\n\nB\n": false},
		"space_change_sensitive": {answer: true, answer + "\n": false},
	} {
		groups := []problems.TestGroup{{Arguments: problems.Arguments{OutputValidatorArgs: strings.Fields(flags)}}}
		for _, validators := range [][]problems.Program{nil, {python(string(source))}} {
			examiner := machineFor(t, "python").Examine(stdioTask("", problems.Stdio{Compare: problems.ByLines, TestGroups: groups, OutputValidators: validators}).Problem)
			for output, want := range outputs {
				if got, err := examiner.Accepts(t.Context(), signatures.Input{""}, answer, output); got != want || err != nil {
					t.Errorf("%q with flags %q and %d validators: %v, %v", output, flags, len(validators), got, err)
				}
			}
			examiner.Close()
		}
	}
}
