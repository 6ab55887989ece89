// Package unittests defines problems that the instructor's own test files grade.
package unittests

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
	"gavel/problems/signatures"
)

// Kind implements kinds.Kind and kinds.Screener.
type Kind struct{}

// Name is the kind's in the API.
func (Kind) Name() problems.Kind { return problems.UnitTestsKind }

// Noun names such a problem in a sentence.
func (Kind) Noun() string { return "a unit-test problem" }

// Marker is the kind's settings.
func (Kind) Marker(given problems.Problem) string {
	if given.UnitTests == nil {
		return ""
	}
	return "unit_tests"
}

// Mark cannot make test files up.
func (Kind) Mark(r problems.Review, given problems.Problem) problems.Problem {
	r.RefuseIf(true, "unit_tests", "is missing: give one with the test files")
	return given
}

// Traits follow from the tests being code.
func (Kind) Traits(p problems.Problem) problems.Traits {
	traits := problems.Traits{FindsTests: true, StatedAnswers: true, DerivesTimeLimit: true, ReportsTests: p.UnitTests.Framework == frameworks.Gradescope}
	if p.UnitTests.Language != "" {
		traits.Languages = []string{p.UnitTests.Language}
	}
	return traits
}

const (
	maxOptionsBytes = 1000
	defaultMemoryMB = 512 // a framework and its libraries share it
)

// Check recognises the framework and the language, unless they are given.
func (Kind) Check(r problems.Review, p, before problems.Problem) problems.Problem {
	const others = "belongs to other kinds of problem: here the test files decide"
	r.RefuseIf(p.Validator != nil, "validator", others)
	r.RefuseIf(p.Checker != nil, "checker", others)
	r.RefuseIf(p.Generator != nil, "generator", others)
	r.RefuseIf(p.Comparison != problems.Comparison{}, "comparison", others)

	suite := *cmp.Or(p.UnitTests, before.UnitTests)
	suite.Files = slices.SortedFunc(slices.Values(suite.Files), func(a, b problems.SuiteFile) int { return strings.Compare(a.Name, b.Name) })
	checkFiles(r, suite)
	if suite.Language = strings.TrimSpace(suite.Language); suite.Language == "" && len(p.Solutions) > 0 {
		suite.Language = p.Solutions[0].Language
	}
	if suite.Language != "" {
		suite.Language = r.Language("unit_tests.language", suite.Language)
	}
	checkFramework(r, &suite, p.StarterFiles)
	suite.Environment = strings.TrimSpace(suite.Environment)
	r.RefuseIf(suite.Environment != "" && !environment.IsID(suite.Environment), "unit_tests.environment", "must be the ID of one that gavel doctor lists")
	r.OneLine("unit_tests.options", strings.Join(suite.Options, " "), maxOptionsBytes)
	for i, solution := range p.Solutions {
		r.RefuseIf(solution.Language != suite.Language, "solutions", "must be in the tests' language, %s, but solution %d is in %s", suite.Language, i+1, solution.Language)
	}
	p.Signature, p.Builtin, p.Groups, p.UnitTests = signatures.TextSignature(), "", nil, &suite

	derived := p.Limits.TimeMS == 0
	if p.Limits = r.Limits(problems.Limits{TimeMS: p.Limits.TimeMS, MemoryMB: cmp.Or(p.Limits.MemoryMB, defaultMemoryMB)}); derived {
		p.Limits.TimeMS = 0
	}
	return p
}

func checkFiles(r problems.Review, suite problems.UnitTests) {
	const field = "unit_tests.files"
	var size int64
	for _, file := range suite.Files {
		size += file.Size()
	}
	r.RefuseIf(len(suite.Files) > problems.MaxSuiteFiles, field, "may be at most %d, not %d", problems.MaxSuiteFiles, len(suite.Files))
	r.RefuseIf(size > problems.MaxSuiteBytes, field, "may have at most %d MiB together", problems.MaxSuiteBytes>>20)
	r.RefuseIf(len(suite.Files) == 1 && suite.Files[0].Name == "", field, "must have names")
	r.Refuse(field, suite.Inline().CheckNames())
}

func checkFramework(r problems.Review, suite *problems.UnitTests, starter problems.Code) {
	var ids []string
	for _, f := range frameworks.All {
		ids = append(ids, f.ID)
	}
	framework, known := frameworks.Named(suite.Framework)
	if suite.Recognised = suite.Recognised || suite.Framework == ""; suite.Recognised {
		framework, known = frameworks.Recognise(suite.Language, suite.Inline())
		if doctest, _ := frameworks.Named(frameworks.Doctest); !known && slices.ContainsFunc(starter, doctest.HoldsTests) {
			framework, known = doctest, true
		}
		r.RefuseIf(!known, "unit_tests.files", "hold no tests that Gavel recognises%s: add a test file, or name the framework (%s)",
			inLanguage(suite.Language), strings.Join(ids, ", "))
	} else {
		r.RefuseIf(!known, "unit_tests.framework", "must be one of %s, not %.60q", strings.Join(ids, ", "), suite.Framework)
	}
	if !known {
		return
	}
	suite.Framework = framework.ID
	if suite.Language == "" {
		suite.Language = append(slices.Clone(framework.Languages), "python")[0]
	}
	r.RefuseIf(!framework.Tests(suite.Language), "unit_tests.framework", "is %s, which does not test code in %s", framework.Name, suite.Language)
	r.RefuseIf(len(suite.Files) == 0 && framework.ID != frameworks.Doctest && !suite.Recognised, "unit_tests.files", "are missing")
}

func inLanguage(id string) string {
	if id == "" {
		return ""
	}
	return " for " + id
}
