package kinds_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/judgetest"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/judge/verify"
	"gavel/problems"
)

func TestMain(m *testing.M) {
	// No definition has a part for this kind, so within this test program it borrows another's name.
	judge.Register(problems.FunctionKind, func(p *judge.LoadedProblem) judge.Kind { return &unitTests{p} })
	judgetest.Main(m)
}

// unitTests is as unlike the real kinds as can be, to show that the interface fits a third: its tests have no
// inputs or answers, one run yields many of them, and running the reference finds them. The Checker holds them.
type unitTests struct{ problem *judge.LoadedProblem }

const runner = `import sys, tests
for name, test in vars(tests).items():
    if name.startswith(sys.argv[1]):
        try: test(); print(name, "accepted")
        except AssertionError: print(name, "wrong_answer")
`

func (*unitTests) Allows(l judge.Language) bool { return l.ID == "python" }

func (*unitTests) Limits(l judge.Language, base problems.Limits) problems.Limits {
	return l.Limits(base)
}

func (k *unitTests) Programs() (judging, others []problems.Program) {
	return []problems.Program{*k.problem.Checker}, nil
}

func (*unitTests) Describe(test judge.Test, _ judge.TestOutcome) judge.Description {
	return judge.Description{Input: test.Name}
}

func (k *unitTests) Build(ctx context.Context, solution problems.Program, base problems.Limits) (judge.Program, error) {
	files := slices.Concat(solution.Code, k.problem.Checker.Code.WithName("tests.py"), problems.OneSource(runner).WithName("run.py"))
	built, err := k.problem.Machine.BuildExecutable(ctx, "python", kit.Sources{Files: files, Entry: "run.py"})
	if err != nil {
		return nil, err
	}
	return &suite{Executable: built, limits: base, runs: map[bool][]string{}}, nil
}

func (k *unitTests) Complete(ctx context.Context, tests []judge.Test) (judge.Completion, error) {
	reference, _ := k.problem.Reference()
	program, err := k.problem.Solution(ctx, judge.ReferenceRole, reference)
	if err != nil {
		return judge.Completion{}, err
	}
	for _, visible := range []bool{false, true} {
		words, err := program.(*suite).run(ctx, visible)
		if err != nil {
			return judge.Completion{}, err
		}
		for result := range slices.Chunk(words, 2) {
			tests = append(tests, judge.Test{Name: result[0], Visible: visible})
		}
	}
	return judge.Completion{TimeMS: k.problem.Limits.TimeMS, Tests: tests}, nil
}

func (*unitTests) Grade(task judge.Task, run func(int) (judge.TestOutcome, error)) (judge.Outcome, error) {
	task.RunAll = true
	outcome, err := judge.Grade(task, run)
	outcome.Score = judge.Score(outcome.Passed, outcome.Total)
	return outcome, err
}

func (k *unitTests) Verify(ctx context.Context, tests []judge.Test, progress func(done, total int)) (judge.Report, error) {
	v := &verify.Verifier{Problem: k.problem, Tests: tests}
	return v.Run(ctx, verify.Plan{Rest: v.SolutionSteps(), Conclude: v.SuggestTimeLimit}, progress)
}

// suite runs once for the visible tests, and once for the hidden ones.
type suite struct {
	*languages.Executable
	limits problems.Limits
	runs   map[bool][]string // names and verdicts in turn
}

func (s *suite) run(ctx context.Context, visible bool) ([]string, error) {
	if words, ok := s.runs[visible]; ok {
		return words, nil
	}
	prefix := map[bool]string{true: "sample_", false: "test_"}[visible]
	ran, err := s.Run(ctx, languages.Run{Args: []string{prefix}, Stdin: bytes.NewReader(nil), Limits: languages.TestLimits(s.limits)})
	s.runs[visible] = strings.Fields(string(ran.Stdout))
	return s.runs[visible], err
}

func (s *suite) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	words, err := s.run(ctx, test.Visible)
	if i := slices.Index(words, test.Name); i >= 0 {
		return judge.TestOutcome{Verdict: judge.Verdict(words[i+1])}, err
	}
	return judge.TestOutcome{Verdict: judge.RuntimeError}, err
}

func TestAThirdKindNeedsOnlyTheInterface(t *testing.T) {
	solution := func(double string) problems.Program {
		return problems.Program{Language: "python", Code: problems.Code{
			{Name: "factor.py", Data: []byte("two = 2")}, {Name: "maths.py", Data: []byte("from factor import two\ndef double(n): return " + double)},
		}}
	}
	wrong := solution("n ** two")
	problem := judgetest.Load(t, problems.Problem{
		Limits: problems.Limits{TimeMS: 2000, MemoryMB: 256},
		Checker: new(judgetest.Python(`from maths import double
def test_one(): assert double(1) == 2
def test_zero(): assert double(0) == 0
def test_two(): assert double(2) == 4
def sample_three(): assert double(3) == 6`)),
		Solutions: []problems.Solution{{Program: solution("n * two"), Expect: "accepted"}, {Program: wrong, Expect: "wrong_answer", Hint: "Not the square."}},
	})
	completion, report, err := verify.Package(t.Context(), problem, nil, nil)
	if err != nil || !report.Sound() || len(completion.Tests) != 4 {
		t.Fatalf("%+v, %+v, %v", completion, report, err)
	}

	outcome := judgetest.Judge(t, judge.Task{Problem: problem.Problem, Language: "python", Code: wrong.Code, Tests: completion.Tests})
	if outcome.Verdict != judge.WrongAnswer || outcome.Score != 50 || len(outcome.Tests) != 4 || completion.Tests[outcome.Tests[0].Index].Name != "sample_three" {
		t.Errorf("%+v", outcome)
	}

	// What the kind cannot do is left out, and is no fault.
	suspect := counterexample.Suspect{Language: "python", Code: wrong.Code, Judging: counterexample.Judging{Verdict: outcome.Verdict}}
	if found, err := counterexample.Find(t.Context(), problem, suspect, nil); err != nil || found.Found || found.Hint != "Not the square." {
		t.Errorf("%+v, %v", found, err)
	}
	if _, hasSetups := judge.Setups(problem.Problem); hasSetups || judge.CanGenerate(problem.Problem) || judge.ReferenceID(problem.Problem) != "" {
		t.Error("the kind has an ability that it never claimed")
	}
}
