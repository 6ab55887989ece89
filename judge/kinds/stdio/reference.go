package stdio

import (
	"context"
	"io"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
)

func (k *kind) ReferenceID() string {
	reference, ok := k.problem.Reference()
	if !ok {
		return ""
	}
	s := k.problem.Stdio
	parts := []any{s.InputValidators, s.Interactive, s.Include, s.TestGroups}
	if setup, ok := s.TestSettings[""]; ok { // see WithSetup
		parts = append(parts, problems.TestSettings{Arguments: setup.Arguments, Files: setup.Files, AnswerFile: setup.AnswerFile})
	}
	if s.IgnorePrompts {
		parts = append(parts, "ignore_prompts")
	}
	return k.problem.HashReference(reference, parts...)
}

// Solve gives the reference the test's own arguments and files.
func (k *kind) Solve(ctx context.Context, test judge.Test) (signatures.Value, error) {
	if k.problem.Stdio.Interactive {
		return "", nil // Its validator must do with the input.
	}
	reference, err := k.reference(ctx)
	if err != nil {
		return nil, err
	}
	text, outcome, err := reference.Answer(ctx, test)
	if err == nil && outcome.Verdict != judge.Accepted {
		err = judge.AuthorFailure(judge.ReferenceRole, k.problem.NameTest(test), outcome)
	}
	return text, err
}

// reference must not be asked of an interactive problem.
func (k *kind) reference(ctx context.Context) (batch, error) {
	source, ok := k.problem.Reference()
	if !ok {
		return batch{}, judge.NoReference()
	}
	compiled, err := k.problem.Solution(ctx, judge.ReferenceRole, source)
	if err != nil {
		return batch{}, err
	}
	return compiled.(batch), nil
}

// Accepts also takes a text that has the reference's prompts where those are ignored, as an author may state one.
func (k *kind) Accepts(ctx context.Context, test judge.Test, text signatures.Value) (bool, error) {
	if k.problem.Stdio.Interactive {
		return false, &judge.AuthorError{Program: outputValidatorRole, Output: "an interactive problem judges only programs"}
	}
	if k.problem.Stdio.TestSettings[test.Name].AnswerFile != "" {
		texts := &openTexts{files: k.problem.Files}
		defer texts.close()
		ruling, err := k.compareTokens(ctx, test, texts.open(ctx, text), texts)
		return ruling.accepted, err
	}
	open := func(texts *openTexts) io.Reader { return texts.open(ctx, text) }
	ruling, err := k.validateOutput(ctx, test, open)
	if ruling.accepted || err != nil || !k.problem.Stdio.IgnorePrompts {
		return ruling.accepted, err
	}
	stated := test
	stated.Expected = text
	if text, err = k.Restate(ctx, stated); err != nil || text == stated.Expected {
		return false, err
	}
	ruling, err = k.validateOutput(ctx, test, open)
	return ruling.accepted, err
}

// Precheck knows that only a pattern may fail to match its own text.
func (k *kind) Precheck(expected, answer signatures.Value) (right, sure bool) {
	right = expected == answer && k.problem.Stdio.RuleOf("") != problems.ByPattern
	return right, right
}

// Same asks the default validator. Large outputs must be equal.
func (k *kind) Same(a, b signatures.Value) bool {
	first, isShort := a.(string)
	second, alsoShort := b.(string)
	if a == b || !isShort || !alsoShort || k.problem.Stdio.RuleOf("").Describes() {
		return a == b
	}
	rules, _ := k.rulesFor(judge.Test{}) // flags for a validator of the problem's own leave the plain rules
	difference, err := rules.Compare(strings.NewReader(first), strings.NewReader(second))
	return difference == "" && err == nil
}
