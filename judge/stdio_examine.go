package judge

import (
	"context"
	"io"
	"strconv"
	"strings"

	"gavel/judge/languages"
	"gavel/problems"
	"gavel/problems/signatures"
)

// describeTest names a package's test, and shows the input of any other.
func (e *Examiner) describeTest(test Test) string {
	if test.Name != "" {
		return test.Name
	}
	return e.describe(test.Input)
}

// answerOf runs a solution and returns what it printed. The verdict is Accepted if it ended well.
func (e *Examiner) answerOf(ctx context.Context, w *whole, test Test) (signatures.Value, TestOutcome, error) {
	outcome, err := e.runOn(ctx, w, test, true)
	if err != nil || outcome.Verdict != Accepted {
		return nil, outcome, err
	}
	text, err := signatures.ReadText(ctx, e.files, w.printed())
	return text, outcome, err
}

func (e *Examiner) referenceAnswer(ctx context.Context, reference problems.Program, test Test) (signatures.Value, error) {
	compiled, err := e.compiled(ctx, referenceRole, reference, e.problem.Signature)
	if err != nil {
		return nil, err
	}
	text, outcome, err := e.answerOf(ctx, compiled.(*whole), test)
	if err == nil && outcome.Verdict != Accepted {
		err = &AuthorError{Program: referenceRole, Input: e.describeTest(test), Verdict: outcome.Verdict, Output: shortened(Printable(outcome.Stderr))}
	}
	return text, err
}

// acceptsText reports whether a program that printed this text would pass the test.
func (e *Examiner) acceptsText(ctx context.Context, test Test, text signatures.Value) (bool, error) {
	if e.problem.Stdio.Interactive {
		return false, &AuthorError{Program: outputValidatorRole, Output: "an interactive problem judges only programs"}
	}
	ruling, err := e.validateOutput(ctx, test, func(texts *openTexts) io.Reader { return texts.open(ctx, text) })
	return ruling.accepted, err
}

func noGenerator() error {
	return &AuthorError{Program: generatorRole, Output: "the problem has none, and fresh inputs for a standard-input problem need one"}
}

// generateText runs the generator with the arguments "seed size", and returns what it prints.
func (e *Examiner) generateText(ctx context.Context, seed int32, size signatures.Size) (signatures.Input, error) {
	generator, err := e.helper(ctx, generatorRole, 0, *e.problem.Generator)
	if err != nil {
		return nil, err
	}
	run := languages.Run{Args: []string{strconv.Itoa(int(seed)), strconv.Itoa(int(size))}, Limits: generator.limits}
	run.Limits.OutputBytes = unansweredOutputMB << 20
	ran, err := generator.runKeeping(ctx, run)
	if err != nil {
		return nil, err
	}
	if outcome := outcomeOf(ran); outcome.Verdict != Accepted {
		return nil, &AuthorError{
			Program: generatorRole, Input: "the arguments " + strings.Join(run.Args, " "), Verdict: outcome.Verdict, Output: shortened(Printable(outcome.Stderr)),
		}
	}
	text, err := signatures.ReadText(ctx, e.files, generator.printed())
	return signatures.Input{text}, err
}

// sameOutput reports whether the default validator sees no difference between two outputs. Large ones must be equal.
func (e *Examiner) sameOutput(a, b signatures.Value) bool {
	first, isShort := a.(string)
	second, alsoShort := b.(string)
	if a == b || !isShort || !alsoShort {
		return a == b
	}
	rules, _ := e.rulesFor(Test{}) // flags for a validator of the problem's own leave the plain rules
	difference, err := rules.Compare(strings.NewReader(first), strings.NewReader(second))
	return difference == "" && err == nil
}
