package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gavel/judge/internal/tokens"
	"gavel/problems"
	"gavel/problems/signatures"
)

func (v *verifier) stdioSteps() (foundations, rest []step) {
	foundations = []step{{"Definition", v.checkStdioDefinition}, {"Inputs", v.checkTexts}, {"Reference", v.checkAnswers}, {"Output validator", v.checkOutputValidators}}
	rest = []step{{"Constant answer", v.checkConstantTexts}, {"Fresh inputs", v.checkGenerator}}
	for i, solution := range v.problem.Solutions {
		name := cmp.Or(solution.Name, solutionName(i))
		rest = append(rest, step{name, func(ctx context.Context) error { return v.checkExample(ctx, name, solution) }})
	}
	return foundations, rest
}

func (v *verifier) checkStdioDefinition(context.Context) error {
	const name = "Definition"
	stdio := v.problem.Stdio
	if len(v.tests) == 0 {
		v.add(name, Failed, "", "There are no tests.")
	} else if !stdio.Interactive && !slices.ContainsFunc(v.tests, func(t Test) bool { return t.Visible }) {
		v.add(name, Warning, "", "No test is visible, so students get no samples.")
	}
	if v.problem.Limits.TimeMS <= 0 {
		v.add(name, Failed, "", "There is no time limit.")
	}
	if stdio.Interactive && len(stdio.OutputValidators) != 1 {
		v.add(name, Failed, "", "An interactive problem needs exactly one output validator.")
	}
	if _, ok := v.problem.Reference(); !ok {
		v.add(name, Warning, "", "There is no accepted solution, so nothing shows that the tests can be passed.")
	}
	return nil
}

func (v *verifier) checkTexts(ctx context.Context) error {
	if len(v.problem.Stdio.InputValidators) == 0 {
		v.add("Inputs", Warning, "", "There is no input validator, so the inputs are not checked and counterexamples are not shrunk.")
		return nil
	}
	for _, test := range v.tests {
		if err := v.validateInput(ctx, test); err != nil {
			return err
		}
	}
	v.add("Inputs", Passed, "", "The input validators allow every test (%d in all).", len(v.tests))
	return nil
}

// checkAnswers fills in those that are missing. The others are data, which the accepted solutions are held against.
func (v *verifier) checkAnswers(ctx context.Context) (err error) {
	for i, test := range v.tests {
		if test.Expected == nil && err == nil {
			v.tests[i].Expected, err = v.answer(ctx, test)
		}
	}
	return err
}

func (v *verifier) checkOutputValidators(ctx context.Context) error {
	validators := v.problem.Stdio.OutputValidators
	for i, source := range validators {
		if _, err := v.helper(ctx, outputValidatorRole, i, source); err != nil {
			return err
		}
	}
	for _, test := range v.tests {
		if _, err := tokens.ParseFlags(v.argumentsOf(test).OutputValidatorArgs); err != nil && len(validators) == 0 {
			return &AuthorError{Program: outputValidatorRole, Input: v.describeTest(test), Output: err.Error()}
		}
	}
	isRun := func(s problems.Solution) bool {
		return s.Expect == problems.ExpectAccepted && v.cannotRun(ctx, s) == ""
	}
	if len(validators) == 0 || v.problem.Stdio.Interactive || slices.ContainsFunc(v.problem.Solutions, isRun) {
		return nil
	}
	// No solution will show that the validators work, so the answers must.
	for _, test := range v.tests {
		if _, err := v.acceptsText(ctx, test, test.Expected); err != nil {
			return err
		}
	}
	return nil
}

// checkConstantTexts also gives the validators wrong outputs. It only warns: "Hello, world" is a fair problem.
func (v *verifier) checkConstantTexts(ctx context.Context) error {
	const name = "Constant answer"
	if v.problem.Stdio.Interactive {
		return nil
	}
	for _, constant := range []signatures.Value{"", "gavel -1\n", v.tests[0].Expected} {
		passes := true
		for i := 0; i < len(v.tests) && passes; i++ {
			var err error
			passes, err = v.acceptsText(ctx, v.tests[i], constant)
			if fault, ok := errors.AsType[*AuthorError](err); ok {
				v.add(name, Warning, fault.Input, "A program that prints %.40s would get a judge error. %s", signatures.Format(constant), sentence(fault))
				return nil
			}
			if err != nil {
				return err
			}
		}
		if passes {
			v.add(name, Warning, "", "A program that always prints %.40s passes every test.", signatures.Format(constant))
			return nil
		}
	}
	v.add(name, Passed, "", "No constant answer was found that passes every test.")
	return nil
}

func (v *verifier) checkGenerator(ctx context.Context) error {
	if !CanDraw(v.problem) {
		v.add("Fresh inputs", Warning, "", "There is no generator, so students get no counterexamples.")
		return nil
	}
	return v.withScratch(ctx, func() ([]signatures.Value, error) { return nil, v.checkFreshInputs(ctx) })
}

// checkExample judges an example solution, and holds the results against the rules of its folder.
func (v *verifier) checkExample(ctx context.Context, name string, solution problems.Solution) error {
	if reason := v.cannotRun(ctx, solution); reason != "" {
		v.add(name, Warning, "", "Not judged: %s.", reason)
		return ctx.Err()
	}
	tried, err := v.try(ctx, solution.Program, v.tests, slices.ContainsFunc(solution.Rules, needsEveryTest))
	if err != nil {
		return err
	}
	l, _ := FindLanguage(solution.Language)
	result := l.Name + ": " + tried.summary()
	input, detail := v.firstFailure(v.tests, tried.Outcome)
	var breach string
	if len(solution.Rules) == 0 && !among([]string{solution.Expect}, tried.Verdict) {
		breach = "it is declared as " + inWords(Verdict(solution.Expect))
	}
	for _, rule := range solution.Rules {
		breach = cmp.Or(breach, tried.breach(rule, v.tests))
	}
	if breach != "" {
		v.add(name, Failed, input, "%s", strings.TrimSpace(fmt.Sprintf("%s, but %s. %s", result, breach, detail)))
		return nil
	}
	v.add(name, Passed, "", "%s.", result)
	if solution.Expect == problems.ExpectAccepted {
		v.noteAccepted(solution, tried)
	}
	if Verdict(solution.Expect) == TimeLimitExceeded {
		return v.checkMargin(ctx, name, solution, tried)
	}
	return nil
}

func (v *verifier) noteAccepted(solution problems.Solution, tried trialRun) {
	if total, scored := tried.points[""]; scored && !isBounded(total) && !v.timed {
		v.add("Score", Warning, "", "The points have no upper bound, so a submission's score is the share of the tests that it passes.")
	}
	v.timed, v.slowestMS = true, max(v.slowestMS, v.baseTimeMS(solution.Language, tried.TimeMS))
}

// checkMargin warns of a slow solution that a faster machine would accept.
func (v *verifier) checkMargin(ctx context.Context, name string, solution problems.Solution, tried trialRun) error {
	roomy, margin := v.problem, v.problem.Stdio.Timing.Margin
	if margin <= 1 {
		return nil
	}
	roomy.Limits.TimeMS = int(float64(roomy.Limits.TimeMS) * margin)
	compiled, _, err := v.machine.compileProgram(ctx, roomy, solution.Program)
	if compiled == nil {
		return err
	}
	defer compiled.Close()
	for i, test := range v.tests {
		if slices.ContainsFunc(tried.Tests, func(r TestOutcome) bool { return r.Index == i && r.Verdict != TimeLimitExceeded }) {
			continue
		}
		if result, err := v.test(ctx, compiled, test); err != nil || result.Verdict == TimeLimitExceeded {
			return err
		}
	}
	v.add(name, Warning, "", "It is too slow by less than the margin: %d ms would do for every test.", roomy.Limits.TimeMS)
	return nil
}

func (v *verifier) reportTimeLimit() {
	if !v.timed {
		return
	}
	level, origin := Passed, ""
	if v.derived {
		origin = ", derived from the accepted solutions"
	} else if 2*v.slowestMS > float64(v.problem.Limits.TimeMS) {
		level = Warning
	}
	v.add("Time limit", level, "", "The limit is %d ms%s. The slowest accepted solution needs %.0f ms.", v.problem.Limits.TimeMS, origin, v.slowestMS)
}
