package judge

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
)

func authored(t *testing.T, name string) problems.Program {
	t.Helper()
	source, err := os.ReadFile("testdata/author/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return problems.Program{Language: "python", Code: problems.OneSource(source)}
}

// findPair asks for any two places whose numbers add up to a target, and promises that there are two.
func findPair(t *testing.T) Task {
	task := trial("findPair", "int[]", "nums int[], target int", `[[1,2],3]`, `[0,1]`, `[[3,1,5,3],6]`, `[1,2]`, `[[0,4,4],8]`, `[1,2]`)
	p, helpers := &task.Problem, authored(t, "helpers")
	p.Signature.Params[0].Min, p.Signature.Params[0].Max, p.Signature.Params[0].MaxLength = "0", "9", new(20)
	p.Signature.Params[1].Min, p.Signature.Params[1].Max = "0", "18"
	p.Validator, p.Checker, p.Generator = &helpers, &helpers, &helpers
	p.Solutions = []problems.Solution{
		{Program: authored(t, "pair_first"), Expect: "accepted"},
		{Program: authored(t, "pair_last"), Expect: "accepted"},
		{Program: authored(t, "pair_reuses"), Expect: "wrong_answer", Hint: "You use one number twice."},
	}
	return task
}

func examine(t *testing.T, p problems.Problem) *Examiner {
	e := machineFor(t, "python").Examine(p)
	t.Cleanup(e.Close)
	return e
}

func python(source string) problems.Program {
	return problems.Program{Language: "python", Code: problems.OneSource(source)}
}

func TestVerifyNamesWhatBlocksPublishing(t *testing.T) {
	for name, c := range map[string]struct {
		spoil       func(*Task)
		says, input string
	}{
		"sound":         {func(*Task) {}, "", ""},
		"no reference":  {func(k *Task) { k.Problem.Solutions = k.Problem.Solutions[2:] }, "no accepted solution", ""},
		"refused input": {func(k *Task) { k.Tests[0].Input[1] = int64(9) }, "validator does not allow", "nums = [1,2], target = 9"},
		"out of bounds": {func(k *Task) { k.Tests[0].Input[1] = int64(99) }, "at most 18", "[[1,2],99]"},
		"disagreement":  {func(k *Task) { k.Problem.Checker = nil }, "It answers [1,0], and the reference [0,1]", "nums = [1,2], target = 3"},
		"uncaught wrong": {func(k *Task) {
			k.Tests = slices.Delete(k.Tests, 1, 2)
			k.Tests[1] = Test{Input: signatures.Input{[]signatures.Value{int64(0), int64(1), int64(4)}, int64(5)}}
		}, "passes every test. Add a test that catches it", ""},
		"constant":               {func(k *Task) { k.Tests = k.Tests[1:] }, "always answers [1,2]", ""},
		"constant, in a package": {func(k *Task) { k.Tests, k.Problem.Credits.UUID = k.Tests[1:], "any" }, "always answers [1,2]", ""},
		"crash":                  {func(k *Task) { k.Problem.Solutions[0].Program = python("def findPair(a, b): return 1 / 0") }, "ZeroDivisionError", "nums = [1,2], target = 3"},
		"checker crash":          {func(k *Task) { k.Problem.Checker = new(python("def check(*a): return 1 / 0")) }, "The checker failed", "nums = [1,2]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			task := findPair(t)
			c.spoil(&task)
			report, err := examine(t, task.Problem).Verify(t.Context(), task.Tests, nil)
			blocks := slices.ContainsFunc(report.Checks, func(check Check) bool {
				return check.Level == Failed && strings.Contains(check.Message, c.says) && strings.HasPrefix(check.Input, c.input)
			})
			if sound := c.says == ""; err != nil || report.Sound() != sound || blocks == sound || sound && report.SuggestedTimeMS < 500 {
				t.Errorf("%v\n%+v", err, report)
			}
		})
	}
}

func TestAReferenceThatGivesNaNIsTheAuthorsError(t *testing.T) {
	t.Parallel()
	task := trialProblems()["half"]
	task.Problem.Solutions = []problems.Solution{{Program: python("def half(n): return nan"), Expect: "accepted"}}
	_, err := examine(t, task.Problem).Solve(t.Context(), []signatures.Input{task.Tests[0].Input})
	if fault, ok := errors.AsType[*AuthorError](err); !ok || fault.Input != "n = 1" || !strings.Contains(fault.Output, "NaN") {
		t.Errorf("got %v", err)
	}
}

func TestACheckersCrashIsNeverAStudentsVerdict(t *testing.T) {
	t.Parallel()
	task := findPair(t)
	task.Problem.Checker = new(python("def check(*a): return 1 / 0"))
	task.Language, task.Code = "python", authored(t, "pair_last").Code
	if outcome, err := machineFor(t, "python").Judge(t.Context(), task); err == nil {
		t.Errorf("got %s", outcome.Verdict)
	}
}

func TestAnAuthorsMistakeIsFoundWithinTheValidatorAndNamed(t *testing.T) {
	t.Parallel()
	suspect := Suspect{Language: "python", Code: authored(t, "pair_reuses").Code}
	found, err := examine(t, findPair(t).Problem).Counterexample(t.Context(), suspect, rand.New(rand.NewPCG(1, 1)))
	if err != nil || string(found.Input) != `{"nums":[0,0],"target":0}` || !found.Minimal || found.Hint != "You use one number twice." {
		t.Errorf("%v: %s, %+v", err, found.Input, found)
	}
}

func TestGeneratedTestsAreFreshAndBalancedOrAllThereAre(t *testing.T) {
	nim, r := builtinTasks()["nim-game"].Problem, rand.New(rand.NewPCG(1, 1))
	tests, err := (*Machine)(nil).Examine(nim).GenerateTests(t.Context(), r, 40, piles(1, 2, 3))
	lost, sizes := 0, []int64{1, 2, 3}
	for _, test := range tests {
		if sizes = append(sizes, test.Input[0].(int64)); test.Expected == false {
			lost++
		}
	}
	if err != nil || countDistinct(sizes) != 43 || lost < 14 || lost > 26 || slices.Max(sizes) != 1<<31-1 {
		t.Errorf("%v: %d of %v are lost", err, lost, sizes)
	}
	nim.Signature.Params = []signatures.Param{{Name: "n", Type: mustType("int"), Min: "1", Max: "6"}}
	if tests, err = (*Machine)(nil).Examine(nim).GenerateTests(t.Context(), r, 40, nil); len(tests) != 6 {
		t.Errorf("%v: %v", err, tests)
	}
}

func TestAnswersInAnyOrder(t *testing.T) {
	grid := mustType("int[][]")
	for _, c := range []struct {
		comparison problems.Comparison
		actual     string
		want       bool
	}{
		{problems.Comparison{AnyOrder: true}, "[[3],[1,2],[1,2]]", true},
		{problems.Comparison{AnyOrder: true}, "[[3],[3],[1,2]]", false},
		{problems.Comparison{AnyOrder: true}, "[[3],[2,1],[1,2]]", false},
		{problems.Comparison{AnyInnerOrder: true}, "[[2,1],[3],[1,2]]", true},
		{problems.Comparison{AnyInnerOrder: true}, "[[3],[1,2],[1,2]]", false},
		{problems.Comparison{AnyOrder: true, AnyInnerOrder: true}, "[[3],[2,1],[1,2]]", true},
	} {
		p := problems.Problem{Comparison: c.comparison, Signature: signatures.Signature{Returns: grid}}
		if Matches(p, mustDecode(grid, []byte("[[1,2],[3],[1,2]]")), mustDecode(grid, []byte(c.actual))) != c.want {
			t.Errorf("%+v", c)
		}
	}
}
