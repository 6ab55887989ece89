package judge

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"gavel/problems/signatures"
)

// fewTests is the number below which a problem gets a warning.
const fewTests = 10

func (v *verifier) functionSteps() (foundations, rest []step) {
	foundations = []step{{"Definition", v.checkDefinition}, {"Inputs", v.checkInputs}, {"Reference", v.checkReference}}
	rest = []step{{"Checker", v.checkChecker}, {"Constant answer", v.checkConstants}, {"Fresh inputs", v.checkFreshInputs}}
	for i := range v.problem.Solutions {
		rest = append(rest, step{solutionName(i), func(ctx context.Context) error { return v.checkSolution(ctx, i) }})
	}
	return foundations, rest
}

func (v *verifier) checkDefinition(context.Context) error {
	const name = "Definition"
	for _, fault := range v.problem.Signature.Check() {
		v.add(name, Failed, "", "The signature's %v.", fault)
	}
	if ReferenceID(v.problem) == "" {
		v.add(name, Failed, "", "There is no accepted solution to serve as the reference.")
	}
	switch {
	case len(v.tests) == 0:
		v.add(name, Failed, "", "There are no tests. Generate or add some.")
	case len(v.tests) < fewTests:
		v.add(name, Warning, "", "With fewer than %d tests, wrong programs pass easily.", fewTests)
	}
	if len(v.tests) > 0 && !slices.ContainsFunc(v.tests, func(t Test) bool { return t.Visible }) {
		v.add(name, Warning, "", "No test is visible, so students get no samples.")
	}
	if v.problem.Generator != nil && v.problem.Validator == nil {
		v.add(name, Warning, "", "There is a generator but no validator, so counterexamples cannot be shrunk safely and are shown as found.")
	}
	return nil
}

func (v *verifier) checkInputs(ctx context.Context) error {
	for _, test := range v.tests {
		if err := v.problem.Signature.Validate(test.Input); err != nil {
			v.add("Inputs", Failed, shortened(string(signatures.Encode([]signatures.Value(test.Input)))), "A test breaks the constraints: %v.", err)
			return nil
		}
		allowed, err := v.allows(ctx, test.Input)
		if err != nil {
			return err
		}
		if !allowed {
			return &AuthorError{Program: validatorRole, Input: v.describe(test.Input)}
		}
	}
	v.add("Inputs", Passed, "", "Every test is within the constraints (%d in all).", len(v.tests))
	return nil
}

func (v *verifier) checkReference(ctx context.Context) error {
	for i, test := range v.tests {
		value, err := v.expected(ctx, test.Input)
		if err != nil {
			return err
		}
		if test.Expected == nil {
			v.tests[i].Expected = value
			continue
		}
		same, err := v.Accepts(ctx, test.Input, test.Expected, value)
		if err != nil {
			return err
		}
		if !same {
			v.add("Reference", Failed, v.describe(test.Input), "The reference answered %s before, and now %s. It must not depend on chance.",
				formatValue(test.Expected), formatValue(value))
			return nil
		}
	}
	v.add("Reference", Passed, "", "The reference answers every test.")
	return nil
}

func formatValue(v signatures.Value) string { return shortened(signatures.Format(v)) }

func (v *verifier) checkChecker(ctx context.Context) error {
	if v.problem.Checker == nil {
		return nil
	}
	for _, test := range v.tests {
		right, err := v.check(ctx, test.Input, test.Expected, test.Expected)
		if err != nil {
			return err
		}
		if !right {
			v.add("Checker", Failed, v.describe(test.Input), "The checker refuses the reference's own answer, %s.", formatValue(test.Expected))
			return nil
		}
	}
	v.add("Checker", Passed, "", "The checker accepts the reference's answers.")
	return nil
}

// checkConstants also gives the checker wrong answers, which it must survive.
func (v *verifier) checkConstants(ctx context.Context) error {
	for _, constant := range v.likelyConstants() {
		passes := true
		for i := 0; i < len(v.tests) && passes; i++ {
			var err error
			if passes, err = v.Accepts(ctx, v.tests[i].Input, v.tests[i].Expected, constant); err != nil {
				return err
			}
		}
		if passes {
			v.add("Constant answer", Failed, "", "A program that always answers %s passes every test. Add tests with other answers.", formatValue(constant))
			return nil
		}
	}
	v.add("Constant answer", Passed, "", "No constant answer was found that passes every test.")
	return nil
}

func (v *verifier) likelyConstants() (constants []signatures.Value) {
	const most = 5
	var floats []float64
	for _, test := range v.tests {
		if f, ok := test.Expected.(float64); ok {
			floats = append(floats, f)
		}
		isKnown := func(c signatures.Value) bool { return signatures.Compare(c, test.Expected) == 0 }
		if len(constants) < most && !slices.ContainsFunc(constants, isKnown) {
			constants = append(constants, test.Expected)
		}
	}
	if floats != nil {
		constants = append(constants, slices.Min(floats)/2+slices.Max(floats)/2)
	}
	if v.problem.Signature.Returns.Depth > 0 {
		constants = append(constants, []signatures.Value{})
	}
	return constants
}

// checkFreshInputs tries what sheets, trial runs and counterexamples will ask of the problem's programs.
func (v *verifier) checkFreshInputs(ctx context.Context) error {
	const name, count = "Fresh inputs", 20
	_, err := v.GenerateTests(ctx, rand.New(rand.NewPCG(1, 1)), count, nil)
	if fault, ok := errors.AsType[*AuthorError](err); ok && fault.Program == generatorRole && v.problem.Generator == nil {
		v.add(name, Warning, "", "Random sheets and counterexamples will not work: %s.", fault.Output)
		return nil
	}
	if err == nil {
		v.add(name, Passed, "", "The reference also answers freshly generated inputs.")
	}
	return err
}
