package judge

import (
	"context"
	"errors"
	"fmt"

	"gavel/problems"
	"gavel/problems/signatures"
)

// runnable is a *program, or for a standard-input problem a *whole.
type runnable interface {
	// twin returns a copy in a box of its own.
	twin(context.Context) (runnable, error)
	Close()
}

// asRunnable keeps a program that did not compile from becoming a runnable that is not nil.
func asRunnable[P interface {
	*program | *whole
	runnable
}](compiled P, message []byte, err error) (runnable, []byte, error) {
	if compiled == nil {
		return nil, message, err
	}
	return compiled, nil, nil
}

// compileProgram builds an author's solution for either kind of problem, as compile does.
func (m *Machine) compileProgram(ctx context.Context, p problems.Problem, solution problems.Program) (runnable, []byte, error) {
	if p.Stdio != nil {
		return asRunnable(m.compileSolution(ctx, p, solution))
	}
	return asRunnable(m.compile(ctx, p, solution.Language, []byte(solution.Code.Source())))
}

// compileSubmission builds a student's source for either kind of problem, as compile does.
func (m *Machine) compileSubmission(ctx context.Context, p problems.Problem, languageID string, code problems.Code) (runnable, []byte, error) {
	if !Allows(p, languageID) {
		return nil, fmt.Appendf(nil, "Not compiled: this problem does not allow the language %s.\n", languageID), nil
	}
	source, err := CleanSource([]byte(code.Source()))
	if err != nil {
		return nil, fmt.Appendf(nil, "Not compiled: %v.\n", err), nil
	}
	return m.compileProgram(ctx, p, problems.Program{Language: languageID, Code: problems.OneSource(source)})
}

// keptProgram returns the author's program that is kept under key, building it the first time.
func (e *Examiner) keptProgram(key, role string, build func() (runnable, []byte, error)) (runnable, error) {
	if p, ok := e.programs[key]; ok {
		return p, nil
	}
	if e.machine == nil {
		return nil, errors.New("this problem's programs need a sandbox")
	}
	p, message, err := build()
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, &AuthorError{Program: role, Verdict: CompileError, Output: shortened(Printable(message))}
	}
	e.programs[key] = p
	return p, nil
}

// compiled returns the function or the solution in a role.
func (e *Examiner) compiled(ctx context.Context, role string, source problems.Program, signature signatures.Signature) (runnable, error) {
	return e.keptProgram(role, role, func() (runnable, []byte, error) {
		// Roomier than a student's: a tight limit is for the publishing check to report, not for this to trip on.
		limits := problems.Limits{TimeMS: max(2*e.problem.Limits.TimeMS, 2000), MemoryMB: max(e.problem.Limits.MemoryMB, 512)}
		return e.machine.compileProgram(ctx, problems.Problem{Signature: signature, Limits: limits, Stdio: e.problem.Stdio}, source)
	})
}

// call returns what a program answers. The verdict is Accepted if it answered at all.
func (e *Examiner) call(ctx context.Context, p runnable, in signatures.Input) (signatures.Value, TestOutcome, error) {
	if w, ok := p.(*whole); ok {
		return e.answerOf(ctx, w, Test{Input: in})
	}
	return p.(*program).call(ctx, in)
}

// test runs a program on a test, and decides the verdict.
func (e *Examiner) test(ctx context.Context, p runnable, test Test) (TestOutcome, error) {
	if w, ok := p.(*whole); ok {
		return e.testWhole(ctx, w, test)
	}
	value, outcome, err := e.call(ctx, p, test.Input)
	if err != nil || outcome.Verdict != Accepted {
		return outcome, err
	}
	right, err := e.Accepts(ctx, test.Input, test.Expected, value)
	if !right {
		outcome.Verdict = WrongAnswer
	}
	return outcome, err
}
