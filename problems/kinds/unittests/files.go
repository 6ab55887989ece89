package unittests

import (
	"slices"

	"gavel/problems"
	"gavel/problems/frameworks"
)

// SuiteFiles are the test files and what they need.
func (Kind) SuiteFiles(p problems.Problem) []problems.SuiteFile { return p.UnitTests.Files }

// WithSuiteFiles leaves the other settings as they are.
func (Kind) WithSuiteFiles(p problems.Problem, files []problems.SuiteFile) problems.Problem {
	p.UnitTests = new(*p.UnitTests)
	p.UnitTests.Files = files
	return p
}

// HoldsTests asks the problem's framework.
func (Kind) HoldsTests(p problems.Problem, file problems.SuiteFile) bool {
	framework, _ := frameworks.Named(p.UnitTests.Framework)
	return framework.HoldsTests(file.SourceFile)
}

// NameSource names it as Arrange would.
func (Kind) NameSource(p problems.Problem, code problems.Code) problems.Code {
	return named(p, code, slices.Concat(p.StarterFiles, Original(p)))
}
