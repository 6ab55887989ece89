package problems

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"gavel/problems/signatures"
)

// OutputRule is one by which an output matches the answer.
type OutputRule string

const (
	// ByBytes forgives nothing.
	ByBytes OutputRule = "exact"
	// ByLines forgives only line ends and trailing space.
	ByLines OutputRule = "lines"
	// ByTokens is the package format's rule, which ignores case and spacing.
	ByTokens OutputRule = "tokens"
	// ByNumbers compares the numbers, and ignores all other text.
	ByNumbers OutputRule = "numbers"
	// ByContaining looks for each of the answer's lines in the output, in order.
	ByContaining OutputRule = "contains"
	// ByPattern takes the answer for a regular expression to be found in the output.
	ByPattern OutputRule = "pattern"
)

// Check allows the empty rule, which stands for a default.
func (r OutputRule) Check() error {
	if slices.Contains([]OutputRule{"", ByBytes, ByLines, ByTokens, ByNumbers, ByContaining, ByPattern}, r) {
		return nil
	}
	return errors.New("must be exact, numbers, contains, pattern, lines or tokens")
}

// Describes reports whether an answer only says something about the output, and is not one itself.
func (r OutputRule) Describes() bool { return r == ByContaining || r == ByPattern }

// CheckAnswer refuses a pattern that cannot be read, or is nil because it was not stated. The error follows the answer's name.
func (r OutputRule) CheckAnswer(answer signatures.Value) error {
	text, isShort := answer.(string)
	switch {
	case r != ByPattern:
		return nil
	case answer == nil:
		return errors.New("is missing: a pattern cannot be computed")
	case !isShort:
		return errors.New("is too long for a pattern, or is not text")
	}
	_, err := CompilePattern(text)
	return err
}

// A search takes time in proportion to both the output and the pattern's steps, which repeats multiply.
const (
	maxPatternBytes = 4 << 10
	maxPatternSteps = 5000
)

// CompilePattern reads an answer under ByPattern. The line end after it does not count, and ^ and $ match at every line.
func CompilePattern(answer string) (*regexp.Regexp, error) {
	if len(answer) > maxPatternBytes {
		return nil, fmt.Errorf("is longer than the %d bytes that a pattern may have", maxPatternBytes)
	}
	answer = strings.TrimRight(answer, "\n")
	parsed, err := syntax.Parse(answer, syntax.Perl)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, fmt.Errorf("is not a valid pattern: %s in %.60q", fault.Code, fault.Expr)
	}
	if program, err := syntax.Compile(parsed.Simplify()); err != nil || len(program.Inst) > maxPatternSteps {
		return nil, errors.New("is a pattern with too many repeats")
	}
	return regexp.Compile("(?m)" + answer)
}
