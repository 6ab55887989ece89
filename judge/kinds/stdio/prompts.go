package stdio

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems/formats/transcript"
	"gavel/problems/signatures"
)

// secondChance is for a program that failed with its input typed. If it passes after all, only the verdict changes:
// an exam withholds that, and another output would give it away.
func (b batch) secondChance(ctx context.Context, test judge.Test, first trial, failed judge.TestOutcome) (judge.TestOutcome, error) {
	passed, err := b.passesOtherwise(ctx, test, first)
	if passed {
		return ruling{accepted: true}.applyTo(first.TestOutcome), err
	}
	return failed, err
}

func (b batch) passesOtherwise(ctx context.Context, test judge.Test, first trial) (bool, error) {
	passes := func(output func() io.Reader) (bool, error) {
		outcome, err := b.check(ctx, test, judge.TestOutcome{}, output)
		return outcome.Verdict == judge.Accepted, err
	}
	// A program without prompts may take what one read gives it for all of its input.
	again := atOnce
	if len(first.typist.prompts) > 0 {
		// Nothing but a reference could have taken the prompts out of a stated answer.
		if _, ok := b.kind.problem.Reference(); !ok && !b.kind.problem.Stdio.RuleOf(test.Name).Describes() {
			if passed, err := passes(b.printed); passed || err != nil {
				return passed, err
			}
		}
		// One that asks for each of a line's values does not wait at its later prompts, unless the values come one by one.
		if again = byWord; !first.typist.sharedLine {
			return false, nil
		}
	}
	second, err := b.feed(ctx, test, again, false)
	if err != nil || second.Verdict != judge.Accepted {
		return false, err
	}
	return passes(second.compared)
}

// mostReplayedLines bounds the input of a run that is made only to be shown.
const mostReplayedLines = 200

// atTerminal runs a trial again with its input typed, and returns the session if that went the same way.
func (b batch) atTerminal(ctx context.Context, test judge.Test, judged judge.TestOutcome) ([]byte, error) {
	input, _ := test.Input[0].(string)
	ended := slices.Contains([]judge.Verdict{judge.Accepted, judge.WrongAnswer, judge.RuntimeError}, judged.Verdict)
	onlyNumbers := len(bytes.Trim(judged.Actual, "0123456789.- \n")) == 0
	if input == "" || strings.Count(input, "\n") > mostReplayedLines || !ended || onlyNumbers {
		return nil, nil
	}
	typed, err := b.feed(ctx, test, byLine, false)
	if err != nil || !typed.typist.tookTurns() || !bytes.Equal(typed.Actual, judged.Actual) {
		return nil, err
	}
	return typed.Stdout, nil
}

// Restate finds an answer that has the reference's prompts although they are ignored, or lacks them although they are not.
// Without a reference, the test's transcript tells them.
func (k *kind) Restate(ctx context.Context, test judge.Test) (signatures.Value, error) {
	stdio := k.problem.Stdio
	if test.Expected == nil || stdio.Interactive || stdio.RuleOf(test.Name).Describes() {
		return test.Expected, nil
	}
	outputs, err := k.bothOutputs(ctx, test)
	if err != nil || outputs == nil {
		return test.Expected, err
	}
	for _, ignoring := range []bool{stdio.IgnorePrompts, !stdio.IgnorePrompts} {
		r, err := k.validateOutput(ctx, test, func(*openTexts) io.Reader { return outputs(ignoring) })
		switch {
		case err != nil || r.accepted && ignoring == stdio.IgnorePrompts:
			return test.Expected, err
		case r.accepted:
			return signatures.ReadText(ctx, k.problem.Files, outputs(stdio.IgnorePrompts))
		}
	}
	return test.Expected, nil
}

// bothOutputs gives a test's right output with its prompts or without. It is nil if nothing tells that.
func (k *kind) bothOutputs(ctx context.Context, test judge.Test) (func(ignorePrompts bool) io.Reader, error) {
	if _, ok := k.problem.Reference(); !ok {
		written := k.problem.Stdio.TestSettings[test.Name].Transcript
		session, err := transcript.Parse(written)
		if written == "" || len(k.problem.Stdio.OutputValidators) > 0 {
			return nil, nil
		}
		return func(ignorePrompts bool) io.Reader { return strings.NewReader(session.Output(ignorePrompts)) }, err
	}
	reference, err := k.reference(ctx)
	if err != nil {
		return nil, err
	}
	ran, err := reference.feed(ctx, test, byLine, true)
	if err != nil || ran.Verdict != judge.Accepted {
		return nil, err
	}
	return func(ignorePrompts bool) io.Reader {
		if ignorePrompts {
			return ran.typist.withoutPrompts(reference.output)
		}
		return reference.printed()
	}, nil
}
