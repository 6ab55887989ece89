package stdio

import (
	"bufio"
	"cmp"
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

// trial is a run whose output is yet to be checked. It holds until the program runs again.
type trial struct {
	judge.TestOutcome
	typist *typist // nil if the input was given at once
	// compared reads the output as far as it counts.
	compared func() io.Reader
}

// Test accepts any output where there is no answer.
func (b batch) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	ran, err := b.feed(ctx, test, b.kind.delivery(), false)
	outcome := ran.TestOutcome
	if err == nil && outcome.Verdict == judge.Accepted && test.Expected != nil {
		outcome, err = b.check(ctx, test, outcome, ran.compared)
	}
	switch {
	case err != nil:
	case ran.typist != nil && outcome.Verdict == judge.WrongAnswer:
		return b.secondChance(ctx, test, ran, outcome)
	case ran.typist == nil && test.InRun:
		outcome.Stdout, err = b.atTerminal(ctx, test, outcome)
	}
	return outcome, err
}

// check rules on the last run's output, and then on the files that it had to write.
func (b batch) check(ctx context.Context, test judge.Test, outcome judge.TestOutcome, output func() io.Reader) (judge.TestOutcome, error) {
	ruled, err := b.kind.validateOutput(ctx, test, func(*openTexts) io.Reader { return output() })
	if err != nil || !ruled.accepted || test.OwnInput {
		return ruled.applyTo(outcome), err
	}
	for _, expected := range b.kind.problem.Stdio.TestSettings[test.Name].ExpectedFiles {
		if onFile, err := b.checkWritten(ctx, test, expected); err != nil || !onFile.accepted {
			return onFile.applyTo(outcome), err
		}
	}
	return ruled.applyTo(outcome), nil
}

// Answer returns all of the solution's output that counts.
func (b batch) Answer(ctx context.Context, test judge.Test) (text signatures.Value, _ judge.TestOutcome, err error) {
	ran, err := b.feed(ctx, test, b.kind.delivery(), true)
	switch name := b.kind.problem.Stdio.TestSettings[test.Name].AnswerFile; {
	case err != nil || ran.Verdict != judge.Accepted:
	case name != "":
		text, err = b.writtenAnswer(ctx, name)
	default:
		text, err = signatures.ReadText(ctx, b.kind.problem.Files, ran.compared())
	}
	return text, ran.TestOutcome, err
}

func (b batch) Copy(ctx context.Context) (judge.Program, error) {
	twin, err := b.Twin(ctx)
	if err != nil {
		return nil, err
	}
	second, err := newExecutable(twin, b.limits)
	return batch{second, b.kind}, err
}

func (k *kind) delivery() delivery {
	if k.problem.Stdio.IgnorePrompts {
		return byLine
	}
	return atOnce
}

// feed runs the solution on a test's input. Unanswered says that the size of the answer is yet to be found.
func (b batch) feed(ctx context.Context, test judge.Test, how delivery, unanswered bool) (ran trial, err error) {
	texts := &openTexts{files: b.kind.problem.Files}
	defer texts.close()
	run := b.kind.solutionRun(ctx, b.limits, test, texts)
	if run.Stdin = texts.open(ctx, test.Input[0]); texts.err != nil {
		return ran, texts.err
	}
	if unanswered && b.kind.problem.Stdio.Bounds.OutputMB == 0 {
		run.Limits.OutputBytes = unansweredOutputMB << 20
	}
	if ran.compared = b.printed; how == atOnce {
		ran.TestOutcome, err = b.runKeeping(ctx, run)
		return ran, err
	}
	typist := &typist{input: bufio.NewReader(run.Stdin), delivery: how}
	ran.typist, run.Stdin, run.Typist, run.Stdout = typist, nil, typist.next, typist
	if ran.TestOutcome, err = b.runKeeping(ctx, run); err != nil || typist.err != nil {
		return ran, cmp.Or(err, typist.err)
	}
	if ran.Stdout = typist.session(ran.Actual).Encode(); b.kind.problem.Stdio.IgnorePrompts {
		ran.compared = func() io.Reader { return typist.withoutPrompts(b.output) }
		ran.Actual, err = startOf(ran.compared())
	}
	return ran, err
}

// solutionRun describes a solution's run on a test, but for its input. It holds nothing of the answer.
func (k *kind) solutionRun(ctx context.Context, limits sandbox.Limits, test judge.Test, texts *openTexts) languages.Run {
	run := languages.Run{Args: k.argumentsOf(test).Args, Limits: limits}
	for _, file := range k.problem.Stdio.TestSettings[test.Name].Files {
		run.Files = append(run.Files, languages.File{Name: file.Name, Content: texts.open(ctx, file.File)})
	}
	run.Limits.OutputBytes = k.outputLimit(test.Expected)
	return run
}

func (k *kind) outputLimit(answer signatures.Value) int64 {
	switch stated := k.problem.Stdio.Bounds.OutputMB; {
	case stated > 0:
		return int64(stated) << 20
	case k.problem.Stdio.Interactive:
		return unansweredOutputMB << 20
	}
	// A large answer raises the default, in whole megabytes, so that a right output always fits.
	return max(defaultOutputMB, 2*textSize(answer)>>20+1) << 20
}
