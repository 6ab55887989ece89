package stdio_test

import (
	"os"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/signatures"
)

func TestAPassFailGraderPicksTheVerdict(t *testing.T) {
	t.Parallel()
	tests := []judge.Test{judgetest.TextTest("secret", "1", "2"), judgetest.TextTest("secret", "0", "1")}
	for flag, want := range map[string]judge.Verdict{"no_errors": judge.RuntimeError, "first_error": judge.WrongAnswer} {
		group := problems.TestGroup{ContinueOnReject: true, GraderFlags: []string{flag}}
		stdio := problems.Stdio{TestGroups: []problems.TestGroup{group}}
		if got := judgetest.Judge(t, judgetest.StdioTask("print(1 // int(input()))", stdio, tests...)); got.Verdict != want || got.Score != 0 || got.Groups != nil {
			t.Errorf("%s: %+v, want %s", flag, got, want)
		}
		if got := judgetest.Judge(t, judgetest.StdioTask("print(1 + int(input()))", stdio, tests...)); got.Verdict != judge.Accepted || got.Score != 100 {
			t.Errorf("%s: a right program got %+v", flag, got)
		}
	}
}

func TestAValidatorThatAlwaysCrashesIsNotSoundWithoutSolutionsEither(t *testing.T) {
	t.Parallel()
	task := judgetest.StdioTask("", problems.Stdio{OutputValidators: []problems.Program{judgetest.Python("raise KeyError")}}, judgetest.TextTest("secret", "1", "2"))
	loaded := judgetest.Machine(t, "python").Load(task.Problem)
	defer loaded.Close()
	report, err := loaded.Kind.Verify(t.Context(), task.Tests, nil)
	if err != nil || report.Sound() || !strings.Contains(report.Checks[len(report.Checks)-1].Message, "KeyError") {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestTheExportedValidatorAgreesWithTheLineRule(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../../../problems/formats/icpc/standins/compare_lines.py")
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
		for _, validators := range [][]problems.Program{nil, {judgetest.Python(string(source))}} {
			loaded := judgetest.Machine(t, "python").Load(judgetest.StdioTask("", problems.Stdio{Compare: problems.ByLines, TestGroups: groups, OutputValidators: validators}).Problem)
			for output, want := range outputs {
				if got, err := loaded.Kind.(judge.Solver).Accepts(t.Context(), judge.Test{Input: signatures.Input{""}, Expected: answer}, output); got != want || err != nil {
					t.Errorf("%q with flags %q and %d validators: %v, %v", output, flags, len(validators), got, err)
				}
			}
			loaded.Close()
		}
	}
}
