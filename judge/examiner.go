package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// Examiner runs a problem's own programs: its reference, validator, generator
// and checker. Each is compiled when first needed, in a box of its own. It is
// not safe for concurrent use.
type Examiner struct {
	machine  *Machine
	problem  problems.Problem
	builtin  *builtin.Definition // nil for an author's reference
	programs map[string]runnable
	files    filestore.Store
	derived  bool   // the time limit, by Complete
	leave    func() // gives up its slot
}

// Examine returns an Examiner, to be closed. The machine may be nil if LanguagesOf(p) is empty.
func (m *Machine) Examine(p problems.Problem) *Examiner {
	definition, _ := builtin.Find(p.Builtin)
	e := &Examiner{machine: m, problem: p, builtin: definition, programs: map[string]runnable{}, files: noFiles{}, leave: func() {}}
	if m != nil {
		e.leave = m.slots.enter()
	}
	return e
}

// WithFiles says where a standard-input problem's large texts are read and kept. It returns e.
func (e *Examiner) WithFiles(files filestore.Store) *Examiner {
	if files != nil {
		e.files = files
	}
	return e
}

// Close ends the programs that were started.
func (e *Examiner) Close() {
	for _, p := range e.programs {
		p.Close()
	}
	clear(e.programs)
	e.leave()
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
	types := []signatures.Type{p.Signature.Returns}
	for _, param := range p.Signature.Params {
		types = append(types, param.Type)
	}
	// The validator counts, because a kept output also says that its input is allowed.
	parts := []any{solver, p.Signature.Name, types, p.Validator}
	if s := p.Stdio; s != nil {
		parts = append(parts, s.InputValidators, s.Interactive, s.Include, s.TestGroups)
		if setup, ok := s.TestSettings[""]; ok { // see WithSetup
			parts = append(parts, setup)
		}
	}
	identity, _ := json.Marshal(parts) // plain data cannot fail
	return fmt.Sprintf("program:%x", sha256.Sum256(identity))
}

func (e *Examiner) describe(in signatures.Input) string {
	return cmp.Or(shortened(e.problem.Signature.FormatInput(in)), "an empty input")
}

// ask calls one of the problem's programs, which must return a value.
func (e *Examiner) ask(ctx context.Context, role string, source problems.Program, signature signatures.Signature, in signatures.Input) (signatures.Value, error) {
	p, err := e.compiled(ctx, role, source, signature)
	if err != nil {
		return nil, err
	}
	value, outcome, err := e.call(ctx, p, in)
	if err == nil && outcome.Verdict != Accepted {
		err = &AuthorError{
			Program: role, Input: shortened(signature.FormatInput(in)), Verdict: outcome.Verdict, Output: shortened(Printable(outcome.Stderr)),
		}
	}
	return value, err
}

// allows asks the validator, if there is one, about an input within the constraints.
func (e *Examiner) allows(ctx context.Context, in signatures.Input) (bool, error) {
	if e.problem.Stdio != nil {
		err := e.validateInput(ctx, Test{Input: in})
		if fault, ok := errors.AsType[*AuthorError](err); ok && fault.Refused() {
			return false, nil
		}
		return err == nil, err
	}
	if e.problem.Validator == nil {
		return true, nil
	}
	allowed, err := e.ask(ctx, validatorRole, *e.problem.Validator, e.problem.Signature.ValidatorSignature(), in)
	return allowed == true, err
}

func (e *Examiner) expected(ctx context.Context, in signatures.Input) (signatures.Value, error) {
	return e.answer(ctx, Test{Input: in})
}

// answer is the reference's, with the test's own arguments and files.
func (e *Examiner) answer(ctx context.Context, test Test) (signatures.Value, error) {
	in := test.Input
	if e.problem.Stdio != nil && e.problem.Stdio.Interactive {
		return "", nil // Its validator must do with the input.
	}
	if e.builtin != nil {
		value, err := runBounded(ctx, e.builtin, e.builtin.Solve, in)
		if outside, ok := errors.AsType[*signatures.FieldError](err); ok {
			return nil, &AuthorError{Program: referenceRole, Input: e.describe(in), Output: fmt.Sprintf(
				"the built-in solver keeps to the original constraints (%v), so add an accepted solution of your own", outside)}
		}
		return value, err
	}
	reference, ok := e.problem.Reference()
	if !ok {
		return nil, &AuthorError{Program: referenceRole, Output: "the problem has no accepted solution"}
	}
	if e.problem.Stdio != nil {
		return e.referenceAnswer(ctx, reference, test)
	}
	return e.ask(ctx, referenceRole, reference, e.problem.Signature, in)
}

// Solve returns the reference's answer to each input, once the validator has allowed it.
func (e *Examiner) Solve(ctx context.Context, inputs []signatures.Input) ([]signatures.Value, error) {
	values := make([]signatures.Value, len(inputs))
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
func (e *Examiner) Accepts(ctx context.Context, in signatures.Input, expected, actual signatures.Value) (bool, error) {
	if e.problem.Stdio != nil {
		return e.acceptsText(ctx, Test{Input: in, Expected: expected}, actual)
	}
	if matches := Matches(e.problem, expected, actual); matches || e.problem.Checker == nil {
		return matches, nil
	}
	return e.check(ctx, in, expected, actual)
}

func (e *Examiner) check(ctx context.Context, in signatures.Input, expected, actual signatures.Value) (bool, error) {
	right, err := e.ask(ctx, checkerRole, *e.problem.Checker, e.problem.Signature.CheckerSignature(), append(slices.Clip(in), expected, actual))
	return right == true, err
}
