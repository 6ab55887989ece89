package stdio_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/judgetest"
	"gavel/judge/verify"
	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

func TestLargeTextsAreJudgedToTheirLastToken(t *testing.T) {
	t.Parallel()
	files, lines := filestore.Folder(t.TempDir()), strings.Repeat("123456789\n", 1<<20)
	text, err := signatures.ReadText(t.Context(), files, strings.NewReader(lines))
	if err != nil {
		t.Fatal(err)
	}
	for source, want := range map[string]string{
		"print(open(0).read())":      "",
		"print(open(0).read()[:-2])": "Line 1048576, token 1: expected \"123456789\", but got \"12345678\".\n",
	} {
		task := judgetest.StdioTask(source, problems.Stdio{}, judge.Test{Input: signatures.Input{text}, Expected: text})
		task.Files = files
		if outcome := judgetest.Judge(t, task); string(outcome.Tests[0].Stderr) != want || (outcome.Verdict == judge.Accepted) != (want == "") {
			t.Errorf("%s: %s, %q", source, outcome.Verdict, outcome.Tests[0].Stderr)
		}
	}
}

func TestSolutionsGetArgumentsFilesAndIncludes(t *testing.T) {
	t.Parallel()
	files := filestore.Folder(t.TempDir())
	file, err := files.Put(t.Context(), strings.NewReader("own"))
	if err != nil {
		t.Fatal(err)
	}
	task := judgetest.StdioTask("import sys, lib\nprint(sys.argv[1], open('a.txt').read(), lib.word)", problems.Stdio{
		Include:      map[string][]problems.SourceFile{"python": {{Name: "lib.py", Data: []byte("word = 'included'")}}},
		TestGroups:   []problems.TestGroup{{Name: "secret", Arguments: problems.Arguments{Args: []string{"flag"}}}},
		TestSettings: map[string]problems.TestSettings{"secret/1": {Files: []problems.Asset{{Name: "a.txt", File: file}}}},
	}, judgetest.TextTest("secret", "1", "flag own included"))
	task.Files = files
	if outcome := judgetest.Judge(t, task); outcome.Verdict != judge.Accepted {
		t.Errorf("%s: %s", outcome.Verdict, judgetest.LastWords(outcome))
	}
	task.Problem.Stdio.Languages = []string{"c"}
	if outcome := judgetest.Judge(t, task); outcome.Verdict != judge.CompileError {
		t.Errorf("in a language that is not allowed: %s", outcome.Verdict)
	}
}

func TestCustomValidatorsRuleAndScore(t *testing.T) {
	t.Parallel()
	stdio := problems.Stdio{
		OutputValidators: []problems.Program{judgetest.PythonFile(t, "obedient_validator")}, Scoring: problems.Scoring2025,
		TestGroups: []problems.TestGroup{{Name: "secret", MaxScore: new(10.0), Arguments: problems.Arguments{OutputValidatorArgs: []string{"x"}}}},
	}
	for output, want := range map[string]judge.Outcome{
		"42": {Verdict: judge.Accepted, Score: 100}, "42 7": {Verdict: judge.WrongAnswer, Score: 70}, "43": {Verdict: judge.WrongAnswer},
		"0": {}, "42 11": {}, "42 many": {},
	} {
		got, err := judgetest.Machine(t, "python").Judge(t.Context(), judgetest.StdioTask("print(input())", stdio, judgetest.TextTest("secret", output, "hidden")))
		if _, byAuthor := errors.AsType[*judge.AuthorError](err); got.Verdict != want.Verdict || got.Score != want.Score || byAuthor != (want.Verdict == "") {
			t.Errorf("%s: %s, score %v, error %v", output, got.Verdict, got.Score, err)
		}
		if err == nil && (string(got.Tests[0].Stderr) != "flags: x\n" || string(got.Tests[0].JudgeMessage) != "the answer is hidden") {
			t.Errorf("%s: the student reads %q, and staff %q", output, got.Tests[0].Stderr, got.Tests[0].JudgeMessage)
		}
	}
}

func TestInteractiveVerdicts(t *testing.T) {
	t.Parallel()
	stdio := problems.Stdio{Interactive: true, OutputValidators: []problems.Program{judgetest.PythonFile(t, "doubling_validator")}}
	for source, want := range map[string]judge.Verdict{
		"print(2 * int(input()))":                                  judge.Accepted,
		"print(2 * int(input()), flush=True)\nprint('x' * 999999)": judge.Accepted,
		"print(1, flush=True)\nfor _ in range(10**9): pass":        judge.WrongAnswer,
		"print(1, flush=True)\ninput()\ninput()":                   judge.WrongAnswer,
		"print(2 * int(input()), flush=True)\nexit(3)":             judge.RuntimeError,
		"input()\n1 / 0":   judge.RuntimeError,
		"input()\ninput()": judge.TimeLimitExceeded,
	} {
		task := judgetest.StdioTask(source, stdio, judgetest.TextTest("secret", "21", ""))
		task.Problem.Limits.TimeMS = 400
		if outcome := judgetest.Judge(t, task); outcome.Verdict != want {
			t.Errorf("%q: %s, not %s: %s", source, outcome.Verdict, want, judgetest.LastWords(outcome))
		}
	}
}

func sumProblem(t *testing.T) problems.Problem {
	p := judgetest.StdioTask("", problems.Stdio{InputValidators: []problems.Program{judgetest.PythonFile(t, "sum_input")}}).Problem
	p.Solutions = []problems.Solution{
		{Program: judgetest.PythonFile(t, "sum"), Expect: "accepted"},
		{Program: judgetest.PythonFile(t, "sum_no_sevens"), Expect: "wrong_answer", Rules: []problems.Rule{{Tests: "secret/{2,9}", Required: []string{"wrong_answer"}}}},
	}
	return p
}

func TestPackagesAreCompletedAndVerified(t *testing.T) {
	t.Parallel()
	for input, failing := range map[string]string{"2\n1 8\n": "", "2\n1 2\n": "Solution 2", "3\n1 8\n": "Inputs"} {
		p := sumProblem(t)
		p.Limits.TimeMS, p.Stdio.Timing = 0, problems.Timing{Multiplier: 2, ResolutionMS: 7000}
		tests := []judge.Test{judgetest.TextTest("secret", "1\n9\n", nil), judgetest.TextTest("secret", input, nil)}
		completion, report, err := verify.Package(t.Context(), judgetest.Load(t, p), tests, nil)
		if err != nil || completion.TimeMS != 7000 || completion.Tests[0].Expected != "9\n" {
			t.Fatalf("%q: %+v, %v", input, completion, err)
		}
		i := slices.IndexFunc(report.Checks, func(c judge.Check) bool { return c.Level == judge.Failed })
		if (i < 0) != (failing == "") || i >= 0 && report.Checks[i].Name != failing {
			t.Errorf("%q must fail %q: %+v", input, failing, report)
		}
	}
}

func TestStdioCounterexamplesNeedAGeneratorAndAreShrunk(t *testing.T) {
	t.Parallel()
	p, random := sumProblem(t), rand.New(rand.NewPCG(1, 1))
	suspect := counterexample.Suspect{Language: "python", Code: p.Solutions[1].Code}
	if _, err := counterexample.Find(t.Context(), judgetest.Load(t, p), suspect, random); err == nil || !strings.Contains(err.Error(), "generator") {
		t.Errorf("without a generator: %v", err)
	}
	p.Generator = new(judgetest.PythonFile(t, "sum_generator"))
	found, err := counterexample.Find(t.Context(), judgetest.Load(t, p), suspect, random)
	if err != nil || !found.Found || found.Minimal && string(found.Input) != `"1\n7\n"` || len(found.Input) >= len(`"5\n0 0 0 0 7\n"`) {
		t.Errorf("found %s, minimal %v, %v", found.Input, found.Minimal, err)
	}
}
