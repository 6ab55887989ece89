package function_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/signatures"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

// findPair asks for any two places whose numbers add up to a target, and promises that there are two.
func findPair(t *testing.T) judge.Task {
	task := judgetest.FunctionTask("findPair", "int[]", "nums int[], target int", `[[1,2],3]`, `[0,1]`, `[[3,1,5,3],6]`, `[1,2]`, `[[0,4,4],8]`, `[1,2]`)
	p, helpers := &task.Problem, judgetest.PythonFile(t, "helpers")
	p.Signature.Params[0].Min, p.Signature.Params[0].Max, p.Signature.Params[0].MaxLength = "0", "9", new(20)
	p.Signature.Params[1].Min, p.Signature.Params[1].Max = "0", "18"
	p.Validator, p.Checker, p.Generator = &helpers, &helpers, &helpers
	p.Solutions = []problems.Solution{
		{Program: judgetest.PythonFile(t, "pair_first"), Expect: "accepted"},
		{Program: judgetest.PythonFile(t, "pair_last"), Expect: "accepted"},
		{Program: judgetest.PythonFile(t, "pair_reuses"), Expect: "wrong_answer", Hint: "You use one number twice."},
	}
	return task
}

func TestVerifyNamesWhatBlocksPublishing(t *testing.T) {
	for name, c := range map[string]struct {
		spoil       func(*judge.Task)
		says, input string
	}{
		"sound":         {func(*judge.Task) {}, "", ""},
		"no reference":  {func(k *judge.Task) { k.Problem.Solutions = k.Problem.Solutions[2:] }, "no accepted solution", ""},
		"refused input": {func(k *judge.Task) { k.Tests[0].Input[1] = int64(9) }, "validator does not allow", "nums = [1,2], target = 9"},
		"out of bounds": {func(k *judge.Task) { k.Tests[0].Input[1] = int64(99) }, "at most 18", "[[1,2],99]"},
		"disagreement":  {func(k *judge.Task) { k.Problem.Checker = nil }, "It answers [1,0], and the reference [0,1]", "nums = [1,2], target = 3"},
		"uncaught wrong": {func(k *judge.Task) {
			k.Tests = slices.Delete(k.Tests, 1, 2)
			k.Tests[1] = judge.Test{Input: signatures.Input{[]signatures.Value{int64(0), int64(1), int64(4)}, int64(5)}}
		}, "passes every test. Add a test that catches it", ""},
		"constant": {func(k *judge.Task) { k.Tests = k.Tests[1:] }, "always answers [1,2]", ""},
		"crash": {func(k *judge.Task) {
			k.Problem.Solutions[0].Program = judgetest.Python("def findPair(a, b): return 1 / 0")
		}, "ZeroDivisionError", "nums = [1,2], target = 3"},
		"checker crash": {func(k *judge.Task) { k.Problem.Checker = new(judgetest.Python("def check(*a): return 1 / 0")) }, "The checker failed", "nums = [1,2]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			task := findPair(t)
			c.spoil(&task)
			report, err := judgetest.Load(t, task.Problem).Kind.Verify(t.Context(), task.Tests, nil)
			blocks := slices.ContainsFunc(report.Checks, func(check judge.Check) bool {
				return check.Level == judge.Failed && strings.Contains(check.Message, c.says) && strings.HasPrefix(check.Input, c.input)
			})
			if sound := c.says == ""; err != nil || report.Sound() != sound || blocks == sound || sound && report.SuggestedTimeMS < 500 {
				t.Errorf("%v\n%+v", err, report)
			}
		})
	}
}

func TestAReferenceThatGivesNaNIsTheAuthorsError(t *testing.T) {
	t.Parallel()
	task := judgetest.FunctionTask("half", "float", "n int", `[1]`, `0.5`)
	task.Problem.Solutions = []problems.Solution{{Program: judgetest.Python("def half(n): return nan"), Expect: "accepted"}}
	_, err := judgetest.Load(t, task.Problem).Solve(t.Context(), []signatures.Input{task.Tests[0].Input})
	if fault, ok := errors.AsType[*judge.AuthorError](err); !ok || fault.Input != "n = 1" || !strings.Contains(fault.Output, "NaN") {
		t.Errorf("got %v", err)
	}
}

func TestACheckersCrashIsNeverAStudentsVerdict(t *testing.T) {
	t.Parallel()
	task := findPair(t)
	task.Problem.Checker = new(judgetest.Python("def check(*a): return 1 / 0"))
	task.Language, task.Code = "python", judgetest.PythonFile(t, "pair_last").Code
	if outcome, err := judgetest.Machine(t, "python").Judge(t.Context(), task); err == nil {
		t.Errorf("got %s", outcome.Verdict)
	}
}

func TestAnAuthorsMistakeIsFoundWithinTheValidatorAndNamed(t *testing.T) {
	t.Parallel()
	suspect := counterexample.Suspect{Language: "python", Code: judgetest.PythonFile(t, "pair_reuses").Code}
	found, err := counterexample.Find(t.Context(), judgetest.Load(t, findPair(t).Problem), suspect, rand.New(rand.NewPCG(1, 1)))
	if err != nil || string(found.Input) != `{"nums":[0,0],"target":0}` || !found.Minimal || found.Hint != "You use one number twice." {
		t.Errorf("%v: %s, %+v", err, found.Input, found)
	}
}
