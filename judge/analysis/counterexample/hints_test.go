package counterexample_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/generate"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/signatures"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const theHint = "The hint."

// numberTask is a function of one number from 0 to most, with its reference, a wrong solution and their tests.
func numberTask(most, right, wrong string, expect judge.Verdict, tests ...string) judge.Task {
	task := judgetest.FunctionTask("f", "int", "n int", tests...)
	task.Problem.Signature.Params[0].Min, task.Problem.Signature.Params[0].Max = "0", json.Number(most)
	task.Problem.Limits.TimeMS = 100
	return withSolutions(task, "def f(n): "+right, "def f(n): "+wrong, expect)
}

func withSolutions(task judge.Task, right, wrong string, expect judge.Verdict) judge.Task {
	task.Problem.Solutions = []problems.Solution{
		{Program: judgetest.Python(right), Expect: problems.ExpectAccepted}, {Program: judgetest.Python(wrong), Expect: string(expect), Hint: theHint},
	}
	return task
}

// searchAfterJudging does as a worker does: it judges a program, and then searches with every test hidden.
func searchAfterJudging(t *testing.T, task judge.Task, source string) counterexample.Counterexample {
	t.Helper()
	task.Language, task.Code = "python", problems.OneSource(source)
	outcome := judgetest.Judge(t, task)
	if !counterexample.WorthSearching(task.Problem, outcome.Verdict) {
		t.Fatalf("%s gets no search", outcome.Verdict)
	}
	e := judgetest.Load(t, task.Problem)
	hidden := generate.NewInputSet(e.Signature)
	for _, test := range task.Tests {
		hidden.Add(test.Input)
	}
	found, err := counterexample.Find(t.Context(), e, counterexample.Suspect{Language: "python", Code: task.Code, Judging: counterexample.Judging{
		Verdict: outcome.Verdict, Tests: task.Tests, Failed: &task.Tests[outcome.Tests[len(outcome.Tests)-1].Index],
		IsHidden: func(_ context.Context, in signatures.Input) (bool, error) { return hidden.Contains(in), nil },
	}}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	if in, _ := task.Problem.Signature.DecodeInput(found.Input); found.Found && hidden.Contains(in) {
		t.Errorf("the counterexample %s is a hidden test", found.Input)
	}
	return found
}

func TestADeclaredMistakeGivesItsHintAndAnotherDoesNot(t *testing.T) {
	doubles := []string{`[1]`, `2`, `[0]`, `0`, `[3]`, `6`}
	anyMultiple := numberTask("9", "return 2 * n", "return 4 * n or 1", judge.WrongAnswer, doubles...)
	anyMultiple.Problem.Checker = new(judgetest.Python("def check(n, expected, actual): return actual % 2 == 0"))
	texts := func(flags []string, right, wrong string, answers ...string) judge.Task {
		stdio := problems.Stdio{TestGroups: []problems.TestGroup{{Name: "secret", Arguments: problems.Arguments{OutputValidatorArgs: flags}}}}
		task := judgetest.StdioTask("", stdio, judgetest.TextTest("secret", "1\n", answers[0]), judgetest.TextTest("secret", "2\n", answers[1]), judgetest.TextTest("secret", "3\n", answers[2]))
		return withSolutions(task, "n = int(input())\n"+right, "n = int(input())\n"+wrong, judge.WrongAnswer)
	}
	for name, c := range map[string]struct {
		task  judge.Task
		other string // a program with another mistake
	}{
		"one failing input": {numberTask("5", "return 2 * n", "return 2 * n or 1", judge.WrongAnswer, doubles...), "def f(n): return 2 * n or 7"},
		"never right":       {numberTask("5", "return 2 * n", "return 2 * n + 1", judge.WrongAnswer, doubles...), "def f(n): return 2 * n - 1"},
		"one crash":         {numberTask("5", "return 2 * n", "return 2 * n * n // n", judge.RuntimeError, doubles...), "def f(n): return undefined"},
		"a checker":         {anyMultiple, "def f(n): return 3"},
		"a time limit": {
			numberTask("2000000000", "return n", "return sum(1 for _ in range(n))", judge.TimeLimitExceeded, `[1]`, `1`, `[2000000000]`, `2000000000`),
			"def f(n):\n    while True: pass",
		},
		"a tolerance, and no generator": {
			texts([]string{"float_tolerance", "0.01"}, "print(n / 3)", "print('%.3f' % (n / 3 % 1))", "0.33333\n", "0.66667\n", "1\n"), "print(0.333)",
		},
		"spaces that count": {
			texts([]string{"space_change_sensitive"}, "print(' ' * n + '*')", "print(' *')", " *\n", "  *\n", "   *\n"), "print('  *')",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			declared := c.task.Problem.Solutions[1].Code.Source()
			for source, want := range map[string]string{"\ufeff" + declared + " \r\n\r\n": theHint, "# Mine.\n" + declared: theHint, c.other: ""} {
				if found := searchAfterJudging(t, c.task, source); found.Hint != want {
					t.Errorf("%q gets the hint %q, want %q", source, found.Hint, want)
				}
			}
		})
	}
}

func TestShrinkingStepsOverHiddenTests(t *testing.T) {
	t.Parallel()
	var tests []string
	for _, n := range []string{"7", "8", "10", "11", "12", "13", "14", "15", "16", "17"} {
		tests = append(tests, "["+n+"]", n)
	}
	task := numberTask("1000", "return n", "return -1", judge.WrongAnswer, tests...)
	if found := searchAfterJudging(t, task, "def f(n): return min(n, 6)"); string(found.Input) != `{"n":9}` {
		t.Errorf("found %s, want 9", found.Input)
	}
	task.Problem.Signature.Params[0].Max = "8"
	if task.Tests = task.Tests[:2]; searchAfterJudging(t, task, "def f(n): return min(n, 6)").Found {
		t.Error("every failing input is hidden, yet one was found")
	}
}

func TestABuiltInMistakeOfSpeedIsNamed(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"def canWinNim(n):\n    while n > 4: n -= 4\n    return n != 4":    "table-of-size-n",
		"def canWinNim(n):\n    while n % 2 == 0: pass\n    return n != 4": "",
	} {
		if found := searchAfterJudging(t, judgetest.BuiltinTask("nim-game"), source); found.Mistake != want || found.Found {
			t.Errorf("%q: %+v", source, found)
		}
	}
}

func TestPublishingSaysWhichHintsCanNeverShow(t *testing.T) {
	t.Parallel()
	task := numberTask("5", "return 2 * n", "return n", judge.WrongAnswer, `[1]`, `2`, `[0]`, `0`)
	task.Problem.Solutions = append(task.Problem.Solutions, task.Problem.Solutions[1])
	task.Problem.Solutions[0].Hint, task.Problem.Solutions[2].Hint = "On a right one.", "Another."
	report, err := judgetest.Load(t, task.Problem).Kind.Verify(t.Context(), task.Tests, nil)
	never := slices.DeleteFunc(report.Checks, func(c judge.Check) bool {
		return c.Level != judge.Warning || !strings.Contains(c.Message, "can never show")
	})
	if err != nil || len(never) != 2 || !strings.Contains(never[0].Message, "solution 1") || !strings.Contains(never[1].Message, "solution 3") {
		t.Errorf("%v: %+v", err, never)
	}
}

func TestASearchThatRunsOutOfTimeStillTriesEverySize(t *testing.T) {
	t.Parallel()
	p := withSolutions(judgetest.StdioTask("", problems.Stdio{}), "input()\nprint(input())", "", judge.WrongAnswer).Problem
	p.Solutions, p.Generator = p.Solutions[:1], new(judgetest.Python("import sys\nprint(1)\nprint(sys.argv[2])"))
	suspect := counterexample.Suspect{Language: "python", Code: problems.OneSource("input()\nprint(int(input()) % 2)")}
	found, err := counterexample.FindWithNoTime(t.Context(), judgetest.Load(t, p), suspect, rand.New(rand.NewPCG(1, 1)))
	if err != nil || string(found.Input) != `"1\n2\n"` || found.Tried != 3 {
		t.Errorf("found %s after %d inputs, %v", found.Input, found.Tried, err)
	}
}
