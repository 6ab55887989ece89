package stdio

import (
	"context"
	"io"
	"strings"

	"gavel/judge"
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
		parts = append(parts, setup)
	}
	return k.problem.HashReference(reference, parts...)
}

// Solve gives the reference the test's own arguments and files.
func (k *kind) Solve(ctx context.Context, test judge.Test) (signatures.Value, error) {
	if k.problem.Stdio.Interactive {
		return "", nil // Its validator must do with the input.
	}
	reference, ok := k.problem.Reference()
	if !ok {
		return nil, judge.NoReference()
	}
	compiled, err := k.problem.Solution(ctx, judge.ReferenceRole, reference)
	if err != nil {
		return nil, err
	}
	text, outcome, err := compiled.(batch).Answer(ctx, test)
	if err == nil && outcome.Verdict != judge.Accepted {
		err = judge.AuthorFailure(judge.ReferenceRole, k.problem.NameTest(test), outcome)
	}
	return text, err
}

func (k *kind) Accepts(ctx context.Context, test judge.Test, text signatures.Value) (bool, error) {
	if k.problem.Stdio.Interactive {
		return false, &judge.AuthorError{Program: outputValidatorRole, Output: "an interactive problem judges only programs"}
	}
	ruling, err := k.validateOutput(ctx, test, func(texts *openTexts) io.Reader { return texts.open(ctx, text) })
	return ruling.accepted, err
}

func (*kind) Precheck(expected, answer signatures.Value) (right, sure bool) {
	return expected == answer, expected == answer
}

// Same asks the default validator. Large outputs must be equal.
func (k *kind) Same(a, b signatures.Value) bool {
	first, isShort := a.(string)
	second, alsoShort := b.(string)
	if a == b || !isShort || !alsoShort {
		return a == b
	}
	rules, _ := k.rulesFor(judge.Test{}) // flags for a validator of the problem's own leave the plain rules
	difference, err := rules.Compare(strings.NewReader(first), strings.NewReader(second))
	return difference == "" && err == nil
}
