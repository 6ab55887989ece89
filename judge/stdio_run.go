package judge

import (
	"context"
	"io"
	"slices"
	"strings"

	"gavel/judge/internal/scoring"
	"gavel/judge/languages"
	"gavel/problems"
)

// groupOf names the group whose settings a test has. One that no package placed belongs to the last.
func groupOf(stdio *problems.Stdio, test Test) string {
	if test.Group != "" || len(stdio.TestGroups) == 0 {
		return test.Group
	}
	if last := stdio.TestGroups[len(stdio.TestGroups)-1].Name; strings.HasPrefix(last, "secret/") {
		return last
	}
	return "secret"
}

func (e *Examiner) argumentsOf(test Test) problems.Arguments {
	return argumentsOf(e.problem.Stdio, test)
}

func argumentsOf(stdio *problems.Stdio, test Test) problems.Arguments {
	if own := stdio.TestSettings[test.Name].Arguments; own != nil {
		return *own
	}
	return scoring.Settings(stdio, groupOf(stdio, test)).Arguments
}

// solutionRun describes a solution's run on a test, but for its input. It holds nothing of the answer.
func (e *Examiner) solutionRun(ctx context.Context, w *whole, test Test, texts *openTexts) languages.Run {
	run := languages.Run{Args: e.argumentsOf(test).Args, Limits: w.limits}
	for _, file := range e.problem.Stdio.TestSettings[test.Name].Files {
		run.Files = append(run.Files, languages.File{Name: file.Name, Content: texts.open(ctx, file.File)})
	}
	switch stated := e.problem.Stdio.Bounds.OutputMB; {
	case stated > 0:
		run.Limits.OutputBytes = int64(stated) << 20
	case e.problem.Stdio.Interactive:
		run.Limits.OutputBytes = unansweredOutputMB << 20
	default:
		// A large answer raises the default, in whole megabytes, so that a right output always fits.
		run.Limits.OutputBytes = max(defaultOutputMB, 2*textSize(test.Expected)>>20+1) << 20
	}
	return run
}

// runOn feeds a solution a test's input. For the reference, the size of the answer is yet to be found.
func (e *Examiner) runOn(ctx context.Context, w *whole, test Test, isReference bool) (TestOutcome, error) {
	texts := &openTexts{files: e.files}
	defer texts.close()
	run := e.solutionRun(ctx, w, test, texts)
	if run.Stdin = texts.open(ctx, test.Input[0]); texts.err != nil {
		return TestOutcome{}, texts.err
	}
	if isReference && e.problem.Stdio.Bounds.OutputMB == 0 {
		run.Limits.OutputBytes = unansweredOutputMB << 20
	}
	ran, err := w.runKeeping(ctx, run)
	return outcomeOf(ran), err
}

// testWhole runs a solution on a test, and decides the verdict. Without an answer, ending well is enough.
func (e *Examiner) testWhole(ctx context.Context, w *whole, test Test) (TestOutcome, error) {
	if e.problem.Stdio.Interactive {
		return e.interact(ctx, w, test)
	}
	outcome, err := e.runOn(ctx, w, test, false)
	if err != nil || outcome.Verdict != Accepted || test.Expected == nil {
		return outcome, err
	}
	ruling, err := e.validateOutput(ctx, test, func(*openTexts) io.Reader { return w.printed() })
	return ruling.applyTo(outcome), err
}

// interact joins a solution to the output validator. Only the validator's box holds the test.
func (e *Examiner) interact(ctx context.Context, w *whole, test Test) (TestOutcome, error) {
	validators := e.problem.Stdio.OutputValidators
	if len(validators) != 1 {
		return TestOutcome{}, &AuthorError{Program: outputValidatorRole, Output: "an interactive problem needs exactly one"}
	}
	validator, err := e.helper(ctx, outputValidatorRole, 0, validators[0])
	if err != nil {
		return TestOutcome{}, err
	}
	texts := &openTexts{files: e.files}
	defer texts.close()
	solving := languages.Side{Executable: w.Executable, Run: e.solutionRun(ctx, w, test, texts)}
	judging := languages.Side{Executable: validator.Executable, Run: e.validatorRun(ctx, validator, test, texts)}
	if texts.err != nil {
		return TestOutcome{}, texts.err
	}
	// Neither a solution that stalls nor one that asks much may cost the validator its limits.
	judging.Run.Limits.Wall += solving.Run.Limits.Wall
	judging.Run.Limits.OutputBytes = max(judging.Run.Limits.OutputBytes, 4*unansweredOutputMB<<20)
	dialogue, err := languages.Interact(ctx, solving, judging, func(v languages.Outcome) bool { return v.ExitCode != exitAccepted })
	if err != nil {
		return TestOutcome{}, err
	}
	ruling, err := e.rulingOf(validator, dialogue.Validator, test)
	outcome := outcomeOf(dialogue.Solution)
	switch {
	case dialogue.ValidatorFirst && !ruling.accepted:
		// What the solution did once the validator had gone says nothing about it.
		outcome.Stderr = slices.Clip(dialogue.Solution.Stderr)
		outcome.TimeMS = min(outcome.TimeMS, int(w.limits.CPU.Milliseconds()))
	case outcome.Verdict != Accepted:
		outcome.JudgeMessage = ruling.forJudges
		return outcome, err
	}
	return ruling.applyTo(outcome), err
}
