// Package suitetest has what the tests of the frameworks share: short ways to write a problem, publish it and submit to it.
package suitetest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/judge/verify"
	"gavel/problems"
	"gavel/problems/signatures"
)

// Files maps names to contents.
type Files map[string]string

// Code lists the files by name.
func (f Files) Code() (code problems.Code) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		code = append(code, problems.SourceFile{Name: name, Data: []byte(f[name])})
	}
	return code
}

// With returns the files with others added or replaced.
func (f Files) With(others Files) Files {
	all := maps.Clone(f)
	maps.Copy(all, others)
	return all
}

// Assignment is a unit-test problem. Without limits, they are derived.
type Assignment struct {
	Language, Framework                string
	Visible, Hidden, Starter, Solution Files
	RunSkipped                         bool
	Options                            []string
	Environment                        string
	TimeMS                             int
}

// Problem is the assignment's definition.
func (a Assignment) Problem() problems.Problem {
	suite := problems.UnitTests{Language: a.Language, Framework: a.Framework, RunSkipped: a.RunSkipped, Options: a.Options, Environment: a.Environment}
	for _, file := range (Files{}).With(a.Visible).With(a.Hidden).Code() {
		_, visible := a.Visible[file.Name]
		suite.Files = append(suite.Files, problems.SuiteFile{SourceFile: file, Visible: visible})
	}
	p := problems.Problem{
		Signature: signatures.TextSignature(), Limits: problems.Limits{TimeMS: a.TimeMS, MemoryMB: 512}, UnitTests: &suite, StarterFiles: a.Starter.Code(),
	}
	if a.Solution != nil {
		p.Solutions = []problems.Solution{{Program: problems.Program{Language: a.Language, Code: a.Solution.Code()}, Expect: problems.ExpectAccepted}}
	}
	return p
}

// Published is an assignment whose tests have been found.
type Published struct {
	judge.Task
	Report judge.Report
}

// Check is the check before publishing.
func (a Assignment) Check(t testing.TB) Published {
	t.Helper()
	problem := judgetest.Machine(t, a.Language).Load(a.Problem())
	defer problem.Close()
	completion, report, err := verify.Package(t.Context(), problem, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Published{judge.Task{Problem: problem.Problem, Language: a.Language, Tests: completion.Tests}, report}
}

// Publish fails the test unless the check passes.
func (a Assignment) Publish(t testing.TB) Published {
	t.Helper()
	published := a.Check(t)
	if !published.Report.Sound() {
		t.Fatalf("the check failed: %+v", published.Report)
	}
	return published
}

// Names lists those of the tests.
func (p Published) Names() (names []string) {
	for _, test := range p.Tests {
		names = append(names, test.Name)
	}
	return names
}

// Judged is an outcome whose tests can be found by name.
type Judged struct {
	judge.Outcome
	t     testing.TB
	tests []judge.Test
}

// Submit judges files.
func (p Published) Submit(t testing.TB, files Files) Judged {
	t.Helper()
	p.Code = files.Code()
	return Judged{judgetest.Judge(t, p.Task), t, p.Tests}
}

func (j Judged) nameOf(outcome judge.TestOutcome) string {
	if outcome.Reported != nil {
		return outcome.Reported.Name
	}
	return j.tests[outcome.Index].Name
}

// Test returns the first whose name contains the text.
func (j Judged) Test(name string) judge.TestOutcome {
	j.t.Helper()
	i := slices.IndexFunc(j.Tests, func(outcome judge.TestOutcome) bool { return strings.Contains(j.nameOf(outcome), name) })
	if i < 0 {
		j.t.Fatalf("no test is called %q:\n%s", name, j)
	}
	return j.Tests[i]
}

// Expect checks verdicts by the tests' names. All other tests must have passed.
func (j Judged) Expect(failures map[string]judge.Verdict) {
	j.t.Helper()
	for name, verdict := range failures {
		if got := j.Test(name).Verdict; got != verdict {
			j.t.Errorf("%s: got %s, want %s", name, got, verdict)
		}
	}
	if j.Passed != j.Total-len(failures) {
		j.t.Errorf("%d of %d tests passed, want all but %d:\n%s", j.Passed, j.Total, len(failures), j)
	}
}

// ForStudent is all the text that a student could read of the outcome.
func (j Judged) ForStudent() string { return j.describe(false) }

func (j Judged) String() string { return j.describe(true) }

func (j Judged) describe(withHidden bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s\n", j.Verdict, j.CompileOutput)
	for _, outcome := range j.Tests {
		fmt.Fprintf(&text, "%s: %s\n", j.nameOf(outcome), outcome.Verdict)
		if isVisible := outcome.Reported == nil && j.tests[outcome.Index].Visible || outcome.Reported != nil && outcome.Reported.Visible; !isVisible && !withHidden {
			continue
		}
		if f := outcome.Failure; f != nil {
			fmt.Fprintf(&text, "  %s %+v %+v\n", f.Message, f.InSubmission, f.InTest)
			if f.Expected != nil {
				fmt.Fprintf(&text, "  expected %s, actual %s\n", *f.Expected, *f.Actual)
			}
		}
		fmt.Fprintf(&text, "%s%s", outcome.Stdout, outcome.Stderr)
	}
	return text.String()
}
