package stdio

import (
	"context"
	"io"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/sandbox"
	"gavel/problems/signatures"
)

// batch is a solution that is given all its input, and whose output is checked once it has ended.
type batch struct {
	*executable
	kind *kind
}

// Test accepts any output where there is no answer.
func (b batch) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	outcome, err := b.feed(ctx, test, false)
	if err != nil || outcome.Verdict != judge.Accepted || test.Expected == nil {
		return outcome, err
	}
	ruling, err := b.kind.validateOutput(ctx, test, func(*openTexts) io.Reader { return b.printed() })
	return ruling.applyTo(outcome), err
}

// Answer returns all that the solution printed.
func (b batch) Answer(ctx context.Context, test judge.Test) (signatures.Value, judge.TestOutcome, error) {
	outcome, err := b.feed(ctx, test, true)
	if err != nil || outcome.Verdict != judge.Accepted {
		return nil, outcome, err
	}
	text, err := signatures.ReadText(ctx, b.kind.problem.Files, b.printed())
	return text, outcome, err
}

func (b batch) Copy(ctx context.Context) (judge.Program, error) {
	twin, err := b.Twin(ctx)
	if err != nil {
		return nil, err
	}
	second, err := newExecutable(twin, b.limits)
	return batch{second, b.kind}, err
}

// feed runs the solution on a test's input. Unanswered says that the size of the answer is yet to be found.
func (b batch) feed(ctx context.Context, test judge.Test, unanswered bool) (judge.TestOutcome, error) {
	texts := &openTexts{files: b.kind.problem.Files}
	defer texts.close()
	run := b.kind.solutionRun(ctx, b.limits, test, texts)
	if run.Stdin = texts.open(ctx, test.Input[0]); texts.err != nil {
		return judge.TestOutcome{}, texts.err
	}
	if unanswered && b.kind.problem.Stdio.Bounds.OutputMB == 0 {
		run.Limits.OutputBytes = unansweredOutputMB << 20
	}
	return b.runKeeping(ctx, run)
}

// solutionRun describes a solution's run on a test, but for its input. It holds nothing of the answer.
func (k *kind) solutionRun(ctx context.Context, limits sandbox.Limits, test judge.Test, texts *openTexts) languages.Run {
	run := languages.Run{Args: k.argumentsOf(test).Args, Limits: limits}
	for _, file := range k.problem.Stdio.TestSettings[test.Name].Files {
		run.Files = append(run.Files, languages.File{Name: file.Name, Content: texts.open(ctx, file.File)})
	}
	switch stated := k.problem.Stdio.Bounds.OutputMB; {
	case stated > 0:
		run.Limits.OutputBytes = int64(stated) << 20
	case k.problem.Stdio.Interactive:
		run.Limits.OutputBytes = unansweredOutputMB << 20
	default:
		// A large answer raises the default, in whole megabytes, so that a right output always fits.
		run.Limits.OutputBytes = max(defaultOutputMB, 2*textSize(test.Expected)>>20+1) << 20
	}
	return run
}
