// Package verify has the steps that the kinds share in checking that a problem is fit to publish.
package verify

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/generate"
	"gavel/problems/kinds"
	"gavel/problems/signatures"
)

// Verifier gathers the report on one problem.
type Verifier struct {
	judge.Report
	Problem *judge.LoadedProblem
	Tests   []judge.Test
	// SlowestMS is the time of the slowest accepted solution, as BaseTimeMS gives it.
	SlowestMS float64
}

// Step adds its findings to the report. An *AuthorError that it returns fails a check of its name.
type Step struct {
	Name string
	Run  func(context.Context) error
}

// Plan is what a kind checks, in order.
type Plan struct {
	// Foundations end the check at their first failure, since nothing else can be checked without them.
	Foundations, Rest []Step
	// Conclude comes last, unless a foundation failed.
	Conclude func()
}

// Run carries a plan out. Progress may be nil.
func (v *Verifier) Run(ctx context.Context, plan Plan, progress func(done, total int)) (judge.Report, error) {
	steps := slices.Concat(plan.Foundations, plan.Rest)
	for i, step := range steps {
		if progress != nil {
			progress(i, len(steps))
		}
		err := step.Run(ctx)
		if fault, ok := errors.AsType[*judge.AuthorError](err); ok {
			v.Add(step.Name, judge.Failed, fault.Input, "%s", fault.Sentence())
		} else if err != nil {
			return judge.Report{}, err
		}
		if i < len(plan.Foundations) && !v.Sound() {
			return v.Report, nil
		}
	}
	v.checkHints()
	plan.Conclude()
	return v.Report, nil
}

// Package completes a package and verifies it. If it cannot be completed, the report says why and the Completion is empty.
func Package(ctx context.Context, p *judge.LoadedProblem, tests []judge.Test, progress func(done, total int)) (judge.Completion, judge.Report, error) {
	var report judge.Report
	completion, err := p.Complete(ctx, tests)
	if fault, ok := errors.AsType[*judge.AuthorError](err); ok {
		report.Add("Reference", judge.Failed, fault.Input, "%s", fault.Sentence())
		return judge.Completion{}, report, nil
	}
	checked := completion.Tests
	if kinds.TraitsOf(p.Problem).FindsTests { // as students will have them
		checked = settleAll(checked, tests)
	}
	if err == nil {
		report, err = p.Kind.Verify(ctx, checked, progress)
	}
	return completion, report, err
}

// WarnWithoutSamples warns if there are tests, but no visible one.
func (v *Verifier) WarnWithoutSamples() {
	if len(v.Tests) > 0 && !slices.ContainsFunc(v.Tests, func(t judge.Test) bool { return t.Visible }) {
		v.Add("Definition", judge.Warning, "", "No test is visible, so students get no samples.")
	}
}

// PassesEveryTest reports whether a program that always gives one answer would be accepted.
func (v *Verifier) PassesEveryTest(ctx context.Context, solver judge.Solver, constant signatures.Value) (bool, error) {
	for _, test := range v.Tests {
		if passes, err := solver.Accepts(ctx, test, constant); !passes || err != nil {
			return false, err
		}
	}
	return true, nil
}

// CheckFreshInputs tries what sheets, trial runs and counterexamples will ask of the problem's programs.
func (v *Verifier) CheckFreshInputs(ctx context.Context) error {
	const name, count = "Fresh inputs", 20
	if !judge.CanGenerate(v.Problem.Problem) {
		v.Add(name, judge.Warning, "", "There is no generator, so students get no counterexamples.")
		return nil
	}
	err := generate.WithScratch(ctx, v.Problem, func() ([]signatures.Value, error) {
		_, err := generate.Tests(ctx, v.Problem, rand.New(rand.NewPCG(1, 1)), count, nil)
		return nil, err
	})
	if fault, ok := errors.AsType[*judge.AuthorError](err); ok && fault.Program == judge.GeneratorRole && v.Problem.Generator == nil {
		v.Add(name, judge.Warning, "", "Random sheets and counterexamples will not work: %s.", fault.Output)
		return nil
	}
	if err == nil {
		v.Add(name, judge.Passed, "", "The reference also answers freshly generated inputs.")
	}
	return err
}

// checkHints warns of each hint that no student can get.
func (v *Verifier) checkHints() {
	for i, s := range v.Problem.Solutions {
		var reason string
		switch first := counterexample.DeclaredHint(v.Problem.Problem, s.Language, s.Code); {
		case s.Hint == "":
			continue
		case !counterexample.Teaches(s):
			reason = "a hint goes to a program that fails a test, and this solution is declared as " + judge.Verdict(s.Expect).Words()
		case first != "" && first != s.Hint:
			reason = "an earlier solution has the same source and another hint"
		default:
			continue
		}
		v.Add("Hint", judge.Warning, "", "The hint of %s can never show: %s.", cmp.Or(s.Name, strings.ToLower(SolutionName(i))), reason)
	}
}
