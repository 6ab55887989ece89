// Package judge turns a problem and some code into a verdict and a score. Start at Machine.Judge.
// How code is built and tested is up to the problem's Kind.
package judge

import (
	"context"
	"errors"

	"gavel/judge/languages"
	"gavel/problems"
)

// Judge compiles a submission and runs it on the task's tests. An error is never the submission's fault.
func (m *Machine) Judge(ctx context.Context, task Task) (Outcome, error) {
	if len(task.Tests) == 0 {
		return Outcome{}, errors.New("there are no tests to judge by")
	}
	defer m.warmLater(task.Language)
	problem := m.Load(task.Problem).WithFiles(task.Files)
	defer problem.Close()
	program, err := problem.BuildSubmission(ctx, problems.Program{Language: task.Language, Code: task.Code, Entry: task.Entry}, task.Problem.Limits)
	if message, rejected := languages.Rejected(err); rejected {
		return Outcome{Verdict: CompileError, Total: len(task.Tests), CompileOutput: message}, nil
	}
	if err != nil {
		return Outcome{}, err
	}
	defer program.Close()
	if suite, ok := program.(Suite); ok {
		return suite.Judge(ctx, task)
	}
	run, stop := m.shareTests(ctx, task, program)
	defer stop()
	if grader, ok := problem.Kind.(Grader); ok {
		return grader.Grade(task, run)
	}
	return Grade(task, run)
}
