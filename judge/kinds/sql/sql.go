// Package sql judges problems whose solution is SQL. A test is the data on which it runs, and the reference gives its rows.
package sql

import (
	"cmp"

	"gavel/judge"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

type kind struct{ problem *judge.LoadedProblem }

var _ interface {
	judge.Solver
	judge.Generator
	judge.Shrinker
} = (*kind)(nil)

// New binds the kind to a problem.
func New(p *judge.LoadedProblem) judge.Kind { return &kind{p} }

func (*kind) Allows(l judge.Language) bool { return l.ID == problems.SQLLanguage }

func (*kind) Limits(l judge.Language, base problems.Limits) problems.Limits { return l.Limits(base) }

func (k *kind) Programs() (judging, others []problems.Program) {
	if reference, ok := k.problem.Reference(); ok {
		others = append(others, reference)
	}
	return nil, others
}

// exercise is what the reference does, and so what is asked for: a query, or changes to the tables.
func (k *kind) exercise() sqlite.Script {
	reference, ok := k.problem.Reference()
	if !ok {
		return sqlite.Script{Queries: true}
	}
	s := sqlite.Survey(scriptOf(reference))
	s.Writes = s.Writes || !s.Queries
	return s
}

// scriptOf is the text of the file that runs, and empty if it is not clear which that is.
func scriptOf(p problems.Program) string {
	language, _ := judge.FindLanguage(problems.SQLLanguage)
	main, _ := kit.Sources{Files: p.Code, Entry: p.Entry}.Main(language.Description) // building it says why
	source, _ := judge.CleanSource(main.Data)
	return string(source)
}

func (k *kind) Describe(test judge.Test, outcome judge.TestOutcome) judge.Description {
	expected, isShort := test.Expected.(string)
	if !isShort {
		expected = signatures.Format(test.Expected)
	}
	return judge.Description{
		Input: cmp.Or(k.problem.Signature.FormatInput(test.Input), "(no rows)"), Expected: expected,
		Returned: string(outcome.Actual), Stderr: string(outcome.Stderr),
	}
}
