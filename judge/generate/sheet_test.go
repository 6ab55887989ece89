package generate_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gavel/judge"
	"gavel/judge/generate"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

func generateSheets(t *testing.T, d *builtin.Definition, sheets, count int) (made [][]signatures.Input) {
	t.Helper()
	for seed := range sheets {
		sheet, err := randomSheet(t.Context(), d.Problem, rand.New(rand.NewPCG(uint64(seed), 9)), count)
		if err != nil || len(sheet) != count {
			t.Fatalf("%s: %d questions, error %v", d.Slug, len(sheet), err)
		}
		made = append(made, sheet)
	}
	return made
}

func countDistinct[T any](items []T) int {
	seen := map[string]bool{}
	for _, item := range items {
		seen[fmt.Sprint(item)] = true
	}
	return len(seen)
}

func TestSheetsDifferAndRepeatNoQuestion(t *testing.T) {
	for _, d := range builtin.All() {
		if n := countDistinct(generateSheets(t, d, 300, 5)); n != 300 {
			t.Errorf("%s: 300 students get %d different sheets", d.Slug, n)
		}
		for _, sheet := range generateSheets(t, d, 100, 50) {
			if countDistinct(sheet) != len(sheet) {
				t.Fatalf("%s: a question repeats in %v", d.Slug, sheet)
			}
		}
	}
}

// All eight patterns of three answers are equally likely only if the answers
// are fair and independent.
func TestAnswersAreFairCoins(t *testing.T) {
	for _, d := range builtin.All() {
		if d.Problem.Signature.Returns.Kind != signatures.Bool {
			continue
		}
		patterns := map[[3]signatures.Value]float64{}
		for _, sheet := range generateSheets(t, d, 4000, 3) {
			patterns[[3]signatures.Value{d.Solve(sheet[0]), d.Solve(sheet[1]), d.Solve(sheet[2])}]++
		}
		for pattern, count := range patterns {
			if math.Abs(count-500) > 85 { // four standard deviations
				t.Errorf("%s: %v came up %v times in 4000", d.Slug, pattern, count)
			}
		}
	}
}

func TestTheLengthOfARowGivesLittleAway(t *testing.T) {
	d, _ := builtin.Find("predict-the-winner")
	asked, won := map[int]float64{}, map[int]float64{}
	for _, sheet := range generateSheets(t, d, 4000, 1) {
		length := len(sheet[0][0].([]signatures.Value))
		if asked[length]++; d.Solve(sheet[0]) == true {
			won[length]++
		}
	}
	for length := range asked {
		if share := won[length] / asked[length]; math.Abs(share-0.5) > 0.1 {
			t.Errorf("%.2f of the rows of length %d are won", share, length)
		}
	}
}

func TestNew21AnswersAreNeverZeroOrOne(t *testing.T) {
	d, _ := builtin.Find("new-21-game")
	for _, sheet := range generateSheets(t, d, 1000, 1) {
		if chance := d.Solve(sheet[0]).(float64); chance < 0.01 || chance > 0.99 {
			t.Errorf("%v gives %v", sheet[0], chance)
		}
	}
}

func TestSheetsThatCannotBeMadeAreRefused(t *testing.T) {
	nim := problems.Problem{Builtin: "nim-game"}
	for count, p := range map[int]problems.Problem{0: nim, 51: nim, 5: {}} {
		if _, err := randomSheet(t.Context(), p, rand.New(rand.NewPCG(1, 1)), count); err == nil {
			t.Errorf("made %d questions of %q", count, p.Builtin)
		}
	}
}

func randomSheet(ctx context.Context, p problems.Problem, r *rand.Rand, count int) ([]signatures.Input, error) {
	sheet, err := generate.Sheet(ctx, (*judge.Machine)(nil).Load(p), r, count)
	inputs := make([]signatures.Input, len(sheet))
	for i, question := range sheet {
		inputs[i] = question.Input
	}
	return inputs, err
}

func TestGeneratedTestsAreFreshAndBalancedOrAllThereAre(t *testing.T) {
	nim, r := judgetest.BuiltinTask("nim-game").Problem, rand.New(rand.NewPCG(1, 1))
	tests, err := generate.Tests(t.Context(), (*judge.Machine)(nil).Load(nim), r, 40, []signatures.Input{{int64(1)}, {int64(2)}, {int64(3)}})
	lost, sizes := 0, []int64{1, 2, 3}
	for _, test := range tests {
		if sizes = append(sizes, test.Input[0].(int64)); test.Expected == false {
			lost++
		}
	}
	if err != nil || countDistinct(sizes) != 43 || lost < 14 || lost > 26 || slices.Max(sizes) != 1<<31-1 {
		t.Errorf("%v: %d of %v are lost", err, lost, sizes)
	}
	nim.Signature.Params = []signatures.Param{{Name: "n", Type: judgetest.Type("int"), Min: "1", Max: "6"}}
	if tests, err = generate.Tests(t.Context(), (*judge.Machine)(nil).Load(nim), r, 40, nil); len(tests) != 6 {
		t.Errorf("%v: %v", err, tests)
	}
}
