package judge

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gavel/problems"
	"gavel/problems/builtin"
)

// Examiner runs a problem's own programs: its reference, validator, generator
// and checker. Each is compiled when first needed, in a box of its own. It is
// not safe for concurrent use.
type Examiner struct {
	machine  *Machine
	problem  problems.Problem
	builtin  *builtin.Definition // nil for an author's reference
	programs map[string]*program
	files    problems.Files
}

// Examine returns an Examiner, to be closed. The machine may be nil if LanguagesOf(p) is empty.
func (m *Machine) Examine(p problems.Problem) *Examiner {
	definition, _ := builtin.Find(p.Builtin)
	return &Examiner{machine: m, problem: p, builtin: definition, programs: map[string]*program{}}
}

// WithFiles says where a standard-input problem's large texts are read and kept. It returns e.
func (e *Examiner) WithFiles(files problems.Files) *Examiner {
	e.files = files
	return e
}

// Close ends the programs that were started.
func (e *Examiner) Close() {
	for _, p := range e.programs {
		p.Close()
	}
	clear(e.programs)
}

// ReferenceID changes whenever a problem's expected outputs may, so they can be
// kept under it. It is empty for a problem without a reference.
func ReferenceID(p problems.Problem) string {
	var solver any
	if definition, ok := builtin.Find(p.Builtin); ok {
		id := fmt.Sprintf("builtin:%s:%d", definition.Slug, definition.Revision)
		if p.Validator == nil {
			return id
		}
		solver = id
	} else if solver, ok = p.Reference(); !ok {
		return ""
	}
	types := []problems.Type{p.Signature.Returns}
	for _, param := range p.Signature.Params {
		types = append(types, param.Type)
	}
	// The validator counts, because a kept output also says that its input is allowed.
	identity, _ := json.Marshal([]any{solver, p.Signature.Name, types, p.Validator}) // plain data cannot fail
	return fmt.Sprintf("program:%x", sha256.Sum256(identity))
}

// The roles of an author's programs, as AuthorError names them.
const (
	referenceRole = "reference solution"
	validatorRole = "validator"
	generatorRole = "generator"
	checkerRole   = "checker"
)

// AuthorError says that one of a problem's own programs failed. It is for the
// staff's eyes, unless the validator merely refused the input.
type AuthorError struct {
	Program string  `json:"program"`
	Input   string  `json:"input,omitempty"`
	Verdict Verdict `json:"verdict,omitempty"`
	Output  string  `json:"output,omitempty"`
}

// Refused reports whether the validator ran well and did not allow the input.
func (e *AuthorError) Refused() bool { return e.Program == validatorRole && e.Verdict == "" }

func (e *AuthorError) Error() string {
	if e.Refused() {
		return "the validator does not allow " + e.Input
	}
	text := "the " + e.Program + " failed"
	if e.Verdict != "" && e.Verdict != WrongAnswer {
		text += " (" + e.Verdict.Label() + ")"
	}
	if e.Input != "" {
		text += " on " + e.Input
	}
	if e.Output != "" {
		text += ": " + e.Output
	}
	return text
}

// shortened keeps a message readable when an input or an output is huge.
func shortened(text string) string {
	const longest = 2000
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

func (e *Examiner) describe(in problems.Input) string {
	return shortened(e.problem.Signature.FormatInput(in))
}

// compiled returns the program in a role, compiling it the first time.
func (e *Examiner) compiled(ctx context.Context, role string, source problems.Program, signature problems.Signature) (*program, error) {
	if p, ok := e.programs[role]; ok {
		return p, nil
	}
	if e.machine == nil {
		return nil, errors.New("this problem's programs need a sandbox")
	}
	// Roomier than a student's: a tight limit is for the publishing check to report, not for this to trip on.
	limits := problems.Limits{TimeMS: max(2*e.problem.Limits.TimeMS, 2000), MemoryMB: max(e.problem.Limits.MemoryMB, 512)}
	p, message, err := e.machine.compile(ctx, problems.Problem{Signature: signature, Limits: limits}, source.Language, []byte(source.Source))
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, &AuthorError{Program: role, Verdict: CompileError, Output: shortened(Printable(message))}
	}
	e.programs[role] = p
	return p, nil
}

// ask calls one of the problem's programs, which must return a value.
func (e *Examiner) ask(ctx context.Context, role string, source problems.Program, signature problems.Signature, in problems.Input) (problems.Value, error) {
	p, err := e.compiled(ctx, role, source, signature)
	if err != nil {
		return nil, err
	}
	value, outcome, err := p.call(ctx, in)
	if err == nil && outcome.Verdict != Accepted {
		err = &AuthorError{
			Program: role, Input: shortened(signature.FormatInput(in)), Verdict: outcome.Verdict, Output: shortened(Printable(outcome.Stderr)),
		}
	}
	return value, err
}

// allows asks the validator, if there is one, about an input within the constraints.
func (e *Examiner) allows(ctx context.Context, in problems.Input) (bool, error) {
	if e.problem.Validator == nil {
		return true, nil
	}
	allowed, err := e.ask(ctx, validatorRole, *e.problem.Validator, e.problem.Signature.ValidatorSignature(), in)
	return allowed == true, err
}

func (e *Examiner) expected(ctx context.Context, in problems.Input) (problems.Value, error) {
	if e.builtin != nil {
		value, err := runBounded(ctx, e.builtin, e.builtin.Solve, in)
		if outside, ok := errors.AsType[*problems.FieldError](err); ok {
			return nil, &AuthorError{Program: referenceRole, Input: e.describe(in), Output: fmt.Sprintf(
				"the built-in solver keeps to the original constraints (%v), so add an accepted solution of your own", outside)}
		}
		return value, err
	}
	reference, ok := e.problem.Reference()
	if !ok {
		return nil, &AuthorError{Program: referenceRole, Output: "the problem has no accepted solution"}
	}
	return e.ask(ctx, referenceRole, reference, e.problem.Signature, in)
}

// Solve returns the reference's answer to each input, once the validator has allowed it.
func (e *Examiner) Solve(ctx context.Context, inputs []problems.Input) ([]problems.Value, error) {
	values := make([]problems.Value, len(inputs))
	for i, in := range inputs {
		allowed, err := e.allows(ctx, in)
		if err != nil {
			return nil, err
		}
		if !allowed {
			return nil, &AuthorError{Program: validatorRole, Input: e.describe(in)}
		}
		if values[i], err = e.expected(ctx, in); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// Accepts reports whether actual is a right answer: it matches the expected one, or the checker says so.
func (e *Examiner) Accepts(ctx context.Context, in problems.Input, expected, actual problems.Value) (bool, error) {
	if matches := Matches(e.problem, expected, actual); matches || e.problem.Checker == nil {
		return matches, nil
	}
	return e.check(ctx, in, expected, actual)
}

func (e *Examiner) check(ctx context.Context, in problems.Input, expected, actual problems.Value) (bool, error) {
	right, err := e.ask(ctx, checkerRole, *e.problem.Checker, e.problem.Signature.CheckerSignature(), append(slices.Clip(in), expected, actual))
	return right == true, err
}

// test runs a program on a test, and decides the verdict.
func (e *Examiner) test(ctx context.Context, p *program, test Test) (TestOutcome, error) {
	value, outcome, err := p.call(ctx, test.Input)
	if err != nil || outcome.Verdict != Accepted {
		return outcome, err
	}
	right, err := e.Accepts(ctx, test.Input, test.Expected, value)
	if !right {
		outcome.Verdict = WrongAnswer
	}
	return outcome, err
}
