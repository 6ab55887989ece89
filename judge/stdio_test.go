package judge

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

func stdioProgram(t *testing.T, name string) problems.Program {
	t.Helper()
	source, err := os.ReadFile("testdata/stdio/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return python(string(source))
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
		task := stdioTask(source, problems.Stdio{}, Test{Input: signatures.Input{text}, Expected: text})
		task.Files = files
		if outcome := judgeWith(t, task); string(outcome.Tests[0].Stderr) != want || (outcome.Verdict == Accepted) != (want == "") {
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
	task := stdioTask("import sys, lib\nprint(sys.argv[1], open('a.txt').read(), lib.word)", problems.Stdio{
		Include:      map[string][]problems.SourceFile{"python": {{Name: "lib.py", Data: []byte("word = 'included'")}}},
		TestGroups:   []problems.TestGroup{{Name: "secret", Arguments: problems.Arguments{Args: []string{"flag"}}}},
		TestSettings: map[string]problems.TestSettings{"secret/1": {Files: []problems.Asset{{Name: "a.txt", File: file}}}},
	}, textTest("secret", "1", "flag own included"))
	task.Files = files
	if outcome := judgeWith(t, task); outcome.Verdict != Accepted {
		t.Errorf("%s: %s", outcome.Verdict, lastWords(outcome))
	}
	task.Problem.Stdio.Languages = []string{"c"}
	if outcome := judgeWith(t, task); outcome.Verdict != CompileError {
		t.Errorf("in a language that is not allowed: %s", outcome.Verdict)
	}
}

func TestCustomValidatorsRuleAndScore(t *testing.T) {
	t.Parallel()
	stdio := problems.Stdio{
		OutputValidators: []problems.Program{stdioProgram(t, "obedient_validator")}, Scoring: problems.Scoring2025,
		TestGroups: []problems.TestGroup{{Name: "secret", MaxScore: new(10.0), Arguments: problems.Arguments{OutputValidatorArgs: []string{"x"}}}},
	}
	for output, want := range map[string]Outcome{
		"42": {Verdict: Accepted, Score: 100}, "42 7": {Verdict: WrongAnswer, Score: 70}, "43": {Verdict: WrongAnswer},
		"0": {}, "42 11": {}, "42 many": {},
	} {
		got, err := machineFor(t, "python").Judge(t.Context(), stdioTask("print(input())", stdio, textTest("secret", output, "hidden")))
		if _, byAuthor := errors.AsType[*AuthorError](err); got.Verdict != want.Verdict || got.Score != want.Score || byAuthor != (want.Verdict == "") {
			t.Errorf("%s: %s, score %v, error %v", output, got.Verdict, got.Score, err)
		}
		if err == nil && (string(got.Tests[0].Stderr) != "flags: x\n" || string(got.Tests[0].JudgeMessage) != "the answer is hidden") {
			t.Errorf("%s: the student reads %q, and staff %q", output, got.Tests[0].Stderr, got.Tests[0].JudgeMessage)
		}
	}
}

func TestInteractiveVerdicts(t *testing.T) {
	t.Parallel()
	stdio := problems.Stdio{Interactive: true, OutputValidators: []problems.Program{stdioProgram(t, "doubling_validator")}}
	for source, want := range map[string]Verdict{
		"print(2 * int(input()))":                                  Accepted,
		"print(2 * int(input()), flush=True)\nprint('x' * 999999)": Accepted,
		"print(1, flush=True)\nfor _ in range(10**9): pass":        WrongAnswer,
		"print(1, flush=True)\ninput()\ninput()":                   WrongAnswer,
		"print(2 * int(input()), flush=True)\nexit(3)":             RuntimeError,
		"input()\n1 / 0":   RuntimeError,
		"input()\ninput()": TimeLimitExceeded,
	} {
		task := stdioTask(source, stdio, textTest("secret", "21", ""))
		task.Problem.Limits.TimeMS = 400
		if outcome := judgeWith(t, task); outcome.Verdict != want {
			t.Errorf("%q: %s, not %s: %s", source, outcome.Verdict, want, lastWords(outcome))
		}
	}
}

func sumProblem(t *testing.T) problems.Problem {
	p := stdioTask("", problems.Stdio{InputValidators: []problems.Program{stdioProgram(t, "sum_input")}}).Problem
	p.Solutions = []problems.Solution{
		{Program: stdioProgram(t, "sum"), Expect: "accepted"},
		{Program: stdioProgram(t, "sum_no_sevens"), Expect: "wrong_answer", Rules: []problems.Rule{{Tests: "secret/{2,9}", Required: []string{"wrong_answer"}}}},
	}
	return p
}

func TestPackagesAreCompletedAndVerified(t *testing.T) {
	t.Parallel()
	for input, failing := range map[string]string{"2\n1 8\n": "", "2\n1 2\n": "Solution 2", "3\n1 8\n": "Inputs"} {
		p := sumProblem(t)
		p.Limits.TimeMS, p.Stdio.Timing = 0, problems.Timing{Multiplier: 2, ResolutionMS: 7000}
		tests := []Test{textTest("secret", "1\n9\n", nil), textTest("secret", input, nil)}
		completion, report, err := examine(t, p).VerifyPackage(t.Context(), tests, nil)
		if err != nil || completion.TimeMS != 7000 || completion.Tests[0].Expected != "9\n" {
			t.Fatalf("%q: %+v, %v", input, completion, err)
		}
		i := slices.IndexFunc(report.Checks, func(c Check) bool { return c.Level == Failed })
		if (i < 0) != (failing == "") || i >= 0 && report.Checks[i].Name != failing {
			t.Errorf("%q must fail %q: %+v", input, failing, report)
		}
	}
}

func TestStdioCounterexamplesNeedAGeneratorAndAreShrunk(t *testing.T) {
	t.Parallel()
	p, random := sumProblem(t), rand.New(rand.NewPCG(1, 1))
	suspect := Suspect{Language: "python", Code: p.Solutions[1].Code}
	if _, err := examine(t, p).Counterexample(t.Context(), suspect, random); err == nil || !strings.Contains(err.Error(), "generator") {
		t.Errorf("without a generator: %v", err)
	}
	p.Generator = new(stdioProgram(t, "sum_generator"))
	found, err := examine(t, p).Counterexample(t.Context(), suspect, random)
	if err != nil || !found.Found || found.Minimal && string(found.Input) != `"1\n7\n"` || len(found.Input) >= len(`"5\n0 0 0 0 7\n"`) {
		t.Errorf("found %s, minimal %v, %v", found.Input, found.Minimal, err)
	}
}

func TestASearchThatRunsOutOfTimeStillTriesEverySize(t *testing.T) {
	t.Parallel()
	p := sumProblem(t)
	p.Stdio.InputValidators, p.Generator = nil, new(python("import sys\nprint(1)\nprint(sys.argv[2])"))
	suspect := Suspect{Language: "python", Code: problems.OneSource("input()\nprint(int(input()) % 2)")}
	found, err := examine(t, p).search(t.Context(), suspect, rand.New(rand.NewPCG(1, 1)), effort{stages: quickEffort.stages})
	if err != nil || string(found.Input) != `"1\n2\n"` || found.Tried != 3 {
		t.Errorf("found %s after %d inputs, %v", found.Input, found.Tried, err)
	}
}
