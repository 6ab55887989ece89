// Package stdio judges problems whose solution reads standard input and writes standard output, as in ICPC packages.
package stdio

import (
	"cmp"
	"fmt"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
)

type kind struct {
	problem *judge.LoadedProblem
	derived bool // the time limit, by Complete
}

var _ interface {
	judge.Grader
	judge.Solver
	judge.Validator
	judge.Generator
	judge.Shrinker
	judge.Completer
	judge.SetupProvider
	judge.Restater
} = (*kind)(nil)

// New binds the kind to a problem.
func New(p *judge.LoadedProblem) judge.Kind { return &kind{problem: p} }

func (k *kind) Allows(l judge.Language) bool {
	return !l.Queries && (k.problem.Stdio.Languages == nil || slices.Contains(k.problem.Stdio.Languages, l.ID))
}

func (k *kind) Limits(l judge.Language, base problems.Limits) problems.Limits {
	limits := l.Limits(base)
	if k.problem.Stdio.SameTimeLimit {
		limits.TimeMS = base.TimeMS
		// A package's memory limit is exact too, but for a runtime that needs room of its own.
		if l.Native {
			limits.MemoryMB = base.MemoryMB
		}
	}
	return limits
}

func (k *kind) Programs() (judging, others []problems.Program) {
	others = slices.Clone(k.problem.Stdio.InputValidators)
	if reference, ok := k.problem.Reference(); ok {
		others = append(others, reference)
	}
	if k.problem.Generator != nil {
		others = append(others, *k.problem.Generator)
	}
	return k.problem.Stdio.OutputValidators, others
}

func (k *kind) Describe(test judge.Test, outcome judge.TestOutcome) judge.Description {
	expected, short := test.Expected.(string)
	if !short {
		expected = signatures.Format(test.Expected)
	}
	input := cmp.Or(k.problem.Signature.FormatInput(test.Input), "(empty)")
	if args := k.argumentsOf(test).Args; len(args) > 0 {
		input = fmt.Sprintf("(with the arguments %q)\n%s", args, input)
	}
	return judge.Description{
		Input: input, Expected: expected,
		Stdout: string(outcome.Actual), Stderr: string(outcome.Stderr) + string(outcome.JudgeMessage),
	}
}
