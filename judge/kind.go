package judge

import (
	"context"
	"fmt"
	"slices"

	"gavel/problems"
)

// Kind is a way of judging, bound to one problem. Nothing outside a kind's package knows which one it has.
// What only some kinds can do is in kind_optional.go.
type Kind interface {
	// Allows reports whether the problem takes solutions in a language.
	Allows(Language) bool
	// Limits adjusts the limits of one test to a language.
	Limits(l Language, base problems.Limits) problems.Limits
	// Programs lists the problem's own programs: those that judging a submission runs, and the others.
	Programs() (judging, others []problems.Program)
	// Build compiles a student's or an author's solution, to run within the base limits. Code that does not
	// compile, or whose files the kind does not take, gives a *kit.Rejection.
	Build(ctx context.Context, solution problems.Program, base problems.Limits) (Program, error)
	// Verify checks that the problem is fit to publish. A fault of the problem is in the report; an error is
	// the judge's. A test's Expected may be nil, and so may progress. Package verify has the shared steps.
	Verify(ctx context.Context, tests []Test, progress func(done, total int)) (Report, error)
	// Describe puts a test and its outcome into plain text, for someone who may see all of it.
	Describe(Test, TestOutcome) Description
}

// Program is a solution that was built, in a box of its own. It runs one test at a time.
type Program interface {
	// Test decides a test's verdict. An error is never the solution's fault. One run may serve many tests, if the
	// program keeps its results, but never both a visible and a hidden one: visible tests are always asked for first.
	Test(context.Context, Test) (TestOutcome, error)
	Close()
}

// Description is a test and its outcome in plain text. Parts that a kind does not have are empty.
type Description struct{ Input, Expected, Returned, Stdout, Stderr string }

var kinds = map[problems.Kind]func(*LoadedProblem) Kind{}

// Register adds a kind. Package kinds calls it for each, so a program that judges imports that package.
func Register(name problems.Kind, bind func(*LoadedProblem) Kind) { kinds[name] = bind }

func bindKind(p *LoadedProblem) Kind {
	bind, ok := kinds[p.Problem.Kind()]
	if !ok {
		panic(fmt.Sprintf("the kind %q is not registered in gavel/judge/kinds, or that package is not imported", p.Problem.Kind()))
	}
	return bind(p)
}

// KindOf returns a problem's kind, for questions that run nothing.
func KindOf(p problems.Problem) Kind { return (*Machine)(nil).Load(p).Kind }

// Allows reports whether a problem takes submissions in a language.
func Allows(p problems.Problem, l Language) bool { return KindOf(p).Allows(l) }

// LimitsFor returns the limits of one test of a problem in this language.
func (l Language) LimitsFor(p problems.Problem) problems.Limits { return KindOf(p).Limits(l, p.Limits) }

// LanguagesToJudge lists the languages and add-ons that judging a submission needs beside the submission's own language.
func LanguagesToJudge(p problems.Problem) []string {
	judging, _ := KindOf(p).Programs()
	return needsOf(p, judging)
}

// LanguagesOf lists the languages and add-ons of all of a problem's own programs.
func LanguagesOf(p problems.Problem) []string {
	return needsOf(p, slices.Concat(KindOf(p).Programs()))
}

func needsOf(p problems.Problem, programs []problems.Program) (ids []string) {
	if user, ok := KindOf(p).(AddOnUser); ok {
		ids = append(ids, user.AddOn())
	}
	for _, program := range programs {
		if program.Language == problems.Scripted {
			ids = append(ids, scriptLanguages...)
		} else {
			ids = append(ids, program.Language)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
