package stdio

import (
	"context"
	"slices"

	"gavel/judge"
	"gavel/judge/languages"
)

// interactive is a solution that talks with the output validator. It has no answer that could be compared.
type interactive struct {
	*executable
	kind *kind
}

// Test joins the solution to the output validator. Only the validator's box holds the test.
func (s interactive) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	k := s.kind
	validators := k.problem.Stdio.OutputValidators
	if len(validators) != 1 {
		return judge.TestOutcome{}, &judge.AuthorError{Program: outputValidatorRole, Output: "an interactive problem needs exactly one"}
	}
	validator, err := k.helper(ctx, outputValidatorRole, 0, validators[0])
	if err != nil {
		return judge.TestOutcome{}, err
	}
	texts := &openTexts{files: k.problem.Files}
	defer texts.close()
	solving := languages.Side{Executable: s.Executable, Run: k.solutionRun(ctx, s.limits, test, texts)}
	judging := languages.Side{Executable: validator.Executable, Run: k.validatorRun(ctx, validator, test, texts)}
	if texts.err != nil {
		return judge.TestOutcome{}, texts.err
	}
	// Neither a solution that stalls nor one that asks much may cost the validator its limits.
	judging.Run.Limits.Wall += solving.Run.Limits.Wall
	judging.Run.Limits.OutputBytes = max(judging.Run.Limits.OutputBytes, 4*unansweredOutputMB<<20)
	dialogue, err := languages.Interact(ctx, solving, judging, func(v languages.Outcome) bool { return v.ExitCode != exitAccepted })
	if err != nil {
		return judge.TestOutcome{}, err
	}
	ruling, err := k.rulingOf(validator, dialogue.Validator, test)
	outcome := outcomeOf(dialogue.Solution)
	switch {
	case dialogue.ValidatorFirst && !ruling.accepted:
		// What the solution did once the validator had gone says nothing about it.
		outcome.Stderr = slices.Clip(dialogue.Solution.Stderr)
		outcome.TimeMS = min(outcome.TimeMS, int(s.limits.CPU.Milliseconds()))
	case outcome.Verdict != judge.Accepted:
		outcome.JudgeMessage = ruling.forJudges
		return outcome, err
	}
	return ruling.applyTo(outcome), err
}
