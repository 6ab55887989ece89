package builtin_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

func eachProblem(t *testing.T, test func(*testing.T, *builtin.Definition)) {
	t.Helper()
	for _, d := range builtin.All() {
		t.Run(d.Slug, func(t *testing.T) { test(t, d) })
	}
}

func differ(a, b signatures.Value, tolerance float64) bool {
	if x, ok := a.(float64); ok {
		return !(math.Abs(x-b.(float64)) <= tolerance)
	}
	return a != b
}

func TestKnownAnswers(t *testing.T) {
	canIWin := func(zero string) map[string]string {
		return map[string]string{
			"10 1": "true", "4 6": "true", "7 23": "true", "18 79": "true", "10 0": zero, "10 11": "false", "4 5": "false",
			"1 2": "false", "5 50": "false", "8 36": "false", "20 189": "false", "20 152": "false",
		}
	}
	known := map[string]map[string]string{
		"can-i-win": canIWin("false"), "can-i-win-classic": canIWin("true"),
		"predict-the-winner": {
			"3 9 1 2": "true", "5 3 4 5": "true", "1 5 233 7": "true", "0": "true", "1 1": "true",
			"1 0 1 2 1": "true", "3 6 4 0 2": "true", "1 5 2": "false", "0 0 1 0 0 2 2": "false",
		},
		"new-21-game": {"10 1 10": "1", "6 1 10": "0.6", "21 17 10": "0.732778", "2 2 2": "0.75", "0 0 2": "1"},
		"nim-game":    {"10": "true", "6": "true", "4": "false", "2147483647": "true"},
	}
	for slug, answers := range known {
		d, ok := builtin.Find(slug)
		if !ok || d.Problem.Builtin != slug {
			t.Fatalf("%s is not built in", slug)
		}
		for text, want := range answers {
			in, err := d.Problem.Signature.ParseInput(text)
			if err != nil {
				t.Fatal(err)
			}
			if got := signatures.Format(d.Solve(in)); got != want {
				t.Errorf("%s(%s) = %s, want %s", slug, text, got, want)
			}
		}
	}
}

func TestShippedTestsAreManyDistinctAndBalanced(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		distinct, answers := map[string]bool{}, map[signatures.Value]int{}
		for _, test := range d.Tests {
			distinct[d.Problem.Signature.FormatInput(test.Input)] = true
			answers[d.Solve(test.Input)]++
		}
		if len(distinct) < 40 || len(distinct) != len(d.Tests) {
			t.Errorf("%d tests, of which %d are distinct", len(d.Tests), len(distinct))
		}
		if d.Problem.Signature.Returns.Kind == signatures.Bool && min(answers[true], answers[false])*100 < 45*len(d.Tests) {
			t.Errorf("%d true against %d false", answers[true], answers[false])
		}
	})
}

// A student can see on a sample every rule that a mistake breaks, and hiding
// the samples would let no mistake through.
func TestEveryMistakeFailsASampleAndAHiddenTest(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		for _, mistake := range d.Mistakes {
			for _, visible := range []bool{true, false} {
				fails := func(test builtin.Test) bool {
					return test.Visible == visible && differ(d.Solve(test.Input), mistake.Solve(test.Input), d.Problem.Comparison.Tolerance)
				}
				if !mistake.TooSlow && !slices.ContainsFunc(d.Tests, fails) {
					t.Errorf("%s passes every test with visible = %v", mistake.ID, visible)
				}
			}
		}
	})
}

func TestSolversAgreeOnShippedTests(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		for _, test := range d.Tests {
			checkInput(t, d, test.Input)
		}
	})
}

func TestSolversAgreeOnGeneratedInputs(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		r := rand.New(rand.NewPCG(1, uint64(len(d.Slug))))
		for size, count := range []int{signatures.ByHand: 300, signatures.Medium: 200, signatures.Largest: 5} {
			for range count {
				checkInput(t, d, d.Generate(r, signatures.Size(size)))
			}
		}
	})
}

func checkInput(t *testing.T, d *builtin.Definition, in signatures.Input) {
	t.Helper()
	if err := d.Problem.Signature.Validate(in); err != nil {
		t.Fatalf("%v: %v", in, err)
	}
	if fast, slow := d.Solve(in), d.SolveSlowly(in); differ(fast, slow, 1e-10) {
		t.Errorf("%v: the reference says %v, the slow solver %v", in, fast, slow)
	}
	e := d.Explain(in)
	if text := e.Text(); !strings.HasPrefix(text, e.Summary) || e.Summary == "" || len(e.Rows)+len(e.Bars) > 21 {
		t.Errorf("%v: the explanation is empty or too long:\n%s", in, text)
	}
}

func TestSlowMistakesAnswerRightly(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		r := rand.New(rand.NewPCG(2, 2))
		for range 200 {
			in := d.Generate(r, signatures.ByHand)
			for _, mistake := range d.Mistakes {
				if mistake.TooSlow && differ(mistake.Solve(in), d.Solve(in), 1e-10) {
					t.Errorf("%s is wrong on %v, not just slow", mistake.ID, in)
				}
			}
		}
	})
}
