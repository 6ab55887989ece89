package counterexample_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

// mistakenProgram reads testdata/mistakes/SLUG/NAME. The two Can I Win problems share their programs, but for one constant.
func mistakenProgram(t testing.TB, slug, name, languageID string) counterexample.Suspect {
	t.Helper()
	language, _ := judge.FindLanguage(languageID)
	folder, classic := strings.CutSuffix(slug, "-classic")
	source, err := os.ReadFile(filepath.Join("testdata", "mistakes", folder, name+language.Extensions[0]))
	if err != nil {
		t.Fatal(err)
	}
	if classic {
		source = []byte(strings.NewReplacer("ZERO_WINS = False", "ZERO_WINS = True", "ZERO_WINS = false", "ZERO_WINS = true").Replace(string(source)))
	}
	return counterexample.Suspect{Language: languageID, Code: problems.OneSource(source)}
}

func wrongAnswerMistakes(d *builtin.Definition) []builtin.Mistake {
	return slices.DeleteFunc(slices.Clone(d.Mistakes), func(m builtin.Mistake) bool { return m.TooSlow })
}

func searchFor(t testing.TB, d *builtin.Definition, suspect counterexample.Suspect, seed uint64) counterexample.Counterexample {
	t.Helper()
	loaded := judgetest.Machine(t, suspect.Language).Load(d.Problem)
	defer loaded.Close()
	found, err := counterexample.Find(t.Context(), loaded, suspect, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// oneStepSmaller lists the inputs with one element less, or one number a step nearer zero. It owes nothing to the shrinker.
func oneStepSmaller(value signatures.Value) (smaller []signatures.Value) {
	switch v := value.(type) {
	case int64:
		if v != 0 {
			smaller = append(smaller, v-max(min(v, 1), -1))
		}
	case []signatures.Value:
		for i, element := range v {
			smaller = append(smaller, slices.Delete(slices.Clone(v), i, i+1))
			for _, less := range oneStepSmaller(element) {
				smaller = append(smaller, slices.Replace(slices.Clone(v), i, i+1, less))
			}
		}
	default:
		panic(fmt.Sprintf("no step is defined for a %T", value))
	}
	return smaller
}

// checkMinimal judges the program afresh on its counterexample, and on each allowed input that is a step smaller.
func checkMinimal(t testing.TB, d *builtin.Definition, suspect counterexample.Suspect, found counterexample.Counterexample) signatures.Input {
	t.Helper()
	input, err := d.Problem.Signature.DecodeInput(found.Input)
	if err != nil || !found.Found || !found.Minimal || d.Problem.Signature.Validate(input) != nil {
		t.Fatalf("no valid, fully shrunk counterexample: %+v (%v)", found, err)
	}
	if want := signatures.Encode(d.Solve(input)); !bytes.Equal(found.Expected, want) {
		t.Errorf("on %s it expects %s, want %s", found.Input, found.Expected, want)
	}
	tests := []judge.Test{{Input: input, Expected: d.Solve(input)}}
	for i, argument := range input {
		for _, less := range oneStepSmaller(argument) {
			if smaller := slices.Replace(slices.Clone(input), i, i+1, less); d.Problem.Signature.Validate(smaller) == nil {
				tests = append(tests, judge.Test{Input: smaller, Expected: d.Solve(smaller)})
			}
		}
	}
	outcome := judgetest.Judge(t, judge.Task{Problem: d.Problem, Language: suspect.Language, Code: suspect.Code, Tests: tests, RunAll: true})
	if len(outcome.Tests) != len(tests) {
		t.Fatalf("%d of %d tests ran", len(outcome.Tests), len(tests))
	}
	for _, test := range outcome.Tests {
		if fails := test.Verdict != judge.Accepted; fails != (test.Index == 0) {
			t.Errorf("the counterexample is %s, yet %v gives %s", found.Input, tests[test.Index].Input, test.Verdict)
		}
	}
	return input
}

func TestEveryKnownMistakeIsRefutedAndNamed(t *testing.T) {
	for _, d := range builtin.All() {
		for _, mistake := range wrongAnswerMistakes(d) {
			t.Run(d.Slug+"/"+mistake.ID, func(t *testing.T) {
				t.Parallel()
				suspect := mistakenProgram(t, d.Slug, mistake.ID, "python")
				found := searchFor(t, d, suspect, 1)
				input := checkMinimal(t, d, suspect, found)
				if found.Mistake != mistake.ID || found.Hint != mistake.Hint {
					t.Errorf("it is named %q: %q", found.Mistake, found.Hint)
				}
				if mistake.ID == "tie-loses" {
					nums := input[0].([]signatures.Value)
					if len(nums) > 2 || slices.ContainsFunc(nums, func(n signatures.Value) bool { return n.(int64) > 1 }) {
						t.Errorf("a tie needs no more than two numbers, each 0 or 1, but it found %v", nums)
					}
				}
			})
		}
	}
}

func TestAnUnrelatedBugIsRefutedButNotNamed(t *testing.T) {
	for _, d := range builtin.All() {
		t.Run(d.Slug, func(t *testing.T) {
			t.Parallel()
			suspect := mistakenProgram(t, d.Slug, "unrelated", "python")
			found := searchFor(t, d, suspect, 1)
			checkMinimal(t, d, suspect, found)
			if found.Mistake != "" || found.Hint != "" {
				t.Errorf("it is named %q: %q", found.Mistake, found.Hint)
			}
		})
	}
}

func TestARightProgramHasNoCounterexample(t *testing.T) {
	// A fruitless search uses all its inputs, so two problems stand for the rest: one of lists, one with a tolerance.
	for _, slug := range []string{"predict-the-winner", "new-21-game"} {
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			d, _ := builtin.Find(slug)
			if found := searchFor(t, d, mistakenProgram(t, slug, "right", "python"), 1); found.Found || found.Hint != "" || found.Tried == 0 {
				t.Errorf("got %+v", found)
			}
		})
	}
}

// BenchmarkCounterexample times a whole search: compiling, finding, shrinking and naming, with a new seed each time.
func BenchmarkCounterexample(b *testing.B) {
	for _, language := range []string{"python", "cpp"} {
		if err := judgetest.Machine(b, language).WaitPrepared(b.Context()); err != nil {
			b.Fatal(err)
		}
		for _, d := range builtin.All() {
			for _, mistake := range wrongAnswerMistakes(d) {
				b.Run(language+"/"+d.Slug+"/"+mistake.ID, func(b *testing.B) {
					suspect := mistakenProgram(b, d.Slug, mistake.ID, language)
					var times []time.Duration
					named := 0.0
					for b.Loop() {
						start := time.Now()
						found := searchFor(b, d, suspect, uint64(len(times)))
						times = append(times, time.Since(start))
						if !found.Found || !found.Minimal || found.Mistake != "" && found.Mistake != mistake.ID {
							b.Fatalf("got %+v", found)
						}
						if found.Mistake != "" {
							named++
						}
					}
					slices.Sort(times)
					b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
					b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "max-ms")
					b.ReportMetric(named/float64(len(times)), "named/op")
				})
			}
		}
	}
}
