package stdio

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gavel/judge"
	"gavel/judge/kinds/stdio/internal/tokens"
	"gavel/judge/verify"
	"gavel/problems"
	"gavel/problems/signatures"
)

type verifier struct {
	verify.Verifier
	*kind
	timed bool // an accepted solution has run
}

func (k *kind) Verify(ctx context.Context, tests []judge.Test, progress func(done, total int)) (judge.Report, error) {
	v := &verifier{Verifier: verify.Verifier{Problem: k.problem, Tests: tests}, kind: k}
	plan := verify.Plan{
		Foundations: []verify.Step{
			{Name: "Definition", Run: v.checkDefinition}, {Name: "Inputs", Run: v.checkInputs},
			{Name: "Reference", Run: v.checkAnswers}, {Name: "Output validator", Run: v.checkOutputValidators},
		},
		Rest:     []verify.Step{{Name: "Constant answer", Run: v.checkConstants}, {Name: "Fresh inputs", Run: v.CheckFreshInputs}},
		Conclude: v.reportTimeLimit,
	}
	for i, solution := range k.problem.Solutions {
		name := cmp.Or(solution.Name, verify.SolutionName(i))
		plan.Rest = append(plan.Rest, verify.Step{Name: name, Run: func(ctx context.Context) error { return v.checkSolution(ctx, name, solution) }})
	}
	return v.Run(ctx, plan, progress)
}

func (v *verifier) checkDefinition(context.Context) error {
	const name = "Definition"
	stdio := v.Problem.Stdio
	if len(v.Tests) == 0 {
		v.Add(name, judge.Failed, "", "There are no tests.")
	} else if !stdio.Interactive {
		v.WarnWithoutSamples()
	}
	if v.Problem.Limits.TimeMS <= 0 {
		v.Add(name, judge.Failed, "", "There is no time limit.")
	}
	if stdio.Interactive && len(stdio.OutputValidators) != 1 {
		v.Add(name, judge.Failed, "", "An interactive problem needs exactly one output validator.")
	}
	if _, ok := v.Problem.Reference(); !ok {
		v.Add(name, judge.Warning, "", "There is no accepted solution, so nothing shows that the tests can be passed.")
	}
	return nil
}

func (v *verifier) checkInputs(ctx context.Context) error {
	if len(v.Problem.Stdio.InputValidators) == 0 {
		v.Add("Inputs", judge.Warning, "", "There is no input validator, so the inputs are not checked and counterexamples are not shrunk.")
		return nil
	}
	for _, test := range v.Tests {
		if err := v.Validate(ctx, test); err != nil {
			return err
		}
	}
	v.Add("Inputs", judge.Passed, "", "The input validators allow every test (%d in all).", len(v.Tests))
	return nil
}

// checkAnswers fills in those that are missing. The others are data, which the accepted solutions are held against.
func (v *verifier) checkAnswers(ctx context.Context) (err error) {
	v.Tests, err = v.Problem.WithAnswers(ctx, v.Tests)
	return err
}

func (v *verifier) checkOutputValidators(ctx context.Context) error {
	validators := v.Problem.Stdio.OutputValidators
	for i, source := range validators {
		if _, err := v.helper(ctx, outputValidatorRole, i, source); err != nil {
			return err
		}
	}
	for _, test := range v.Tests {
		if _, err := tokens.ParseFlags(v.argumentsOf(test).OutputValidatorArgs); err != nil && len(validators) == 0 {
			return &judge.AuthorError{Program: outputValidatorRole, Input: v.Problem.NameTest(test), Output: err.Error()}
		}
	}
	isRun := func(s problems.Solution) bool {
		return s.Expect == problems.ExpectAccepted && v.cannotRun(ctx, s) == nil
	}
	if len(validators) == 0 || v.Problem.Stdio.Interactive || slices.ContainsFunc(v.Problem.Solutions, isRun) {
		return nil
	}
	// No solution will show that the validators work, so the answers must.
	for _, test := range v.Tests {
		if _, err := v.Accepts(ctx, test, test.Expected); err != nil {
			return err
		}
	}
	return nil
}

// checkConstants also gives the validators wrong outputs. It only warns: "Hello, world" is a fair problem.
func (v *verifier) checkConstants(ctx context.Context) error {
	const name = "Constant answer"
	writesFiles := func(test judge.Test) bool { return len(v.SetupOf(test).ExpectedFiles) > 0 }
	if v.Problem.Stdio.Interactive || slices.ContainsFunc(v.Tests, writesFiles) {
		return nil
	}
	for _, constant := range []signatures.Value{"", "gavel -1\n", v.Tests[0].Expected} {
		passes, err := v.PassesEveryTest(ctx, v.kind, constant)
		if fault, ok := errors.AsType[*judge.AuthorError](err); ok {
			v.Add(name, judge.Warning, fault.Input, "A program that prints %.40s would get a judge error. %s", signatures.Format(constant), fault.Sentence())
			return nil
		}
		if err != nil {
			return err
		}
		if passes {
			v.Add(name, judge.Warning, "", "A program that always prints %.40s passes every test.", signatures.Format(constant))
			return nil
		}
	}
	v.Add(name, judge.Passed, "", "No constant answer was found that passes every test.")
	return nil
}

func (v *verifier) reportTimeLimit() {
	if !v.timed {
		return
	}
	level, origin := judge.Passed, ""
	if v.derived {
		origin = ", derived from the accepted solutions"
	} else if 2*v.SlowestMS > float64(v.Problem.Limits.TimeMS) {
		level = judge.Warning
	}
	v.Add("Time limit", level, "", "The limit is %d ms%s. The slowest accepted solution needs %.0f ms.", v.Problem.Limits.TimeMS, origin, v.SlowestMS)
}
