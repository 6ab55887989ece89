package kinds

import "gavel/problems"

// Suite is a kind whose problems have files of the instructor's that grade them.
type Suite interface {
	SuiteFiles(problems.Problem) []problems.SuiteFile
	// WithSuiteFiles returns a copy of the problem with other files.
	WithSuiteFiles(problems.Problem, []problems.SuiteFile) problems.Problem
	// HoldsTests tells a file with tests from one that only supports them.
	HoldsTests(problems.Problem, problems.SuiteFile) bool
	// NameSource gives a lone source the name by which the tests look for it. Other code is returned as it is.
	NameSource(problems.Problem, problems.Code) problems.Code
}

// SuiteFiles returns a problem's, which are shared: do not change them. Other kinds have none.
func SuiteFiles(p problems.Problem) []problems.SuiteFile {
	if kind, ok := Of(p).(Suite); ok {
		return kind.SuiteFiles(p)
	}
	return nil
}

// ChangeSuiteFiles returns a copy of the problem in which change has had its way with each of its SuiteFiles.
func ChangeSuiteFiles(p problems.Problem, change func(*problems.SuiteFile)) problems.Problem {
	kind, ok := Of(p).(Suite)
	if !ok {
		return p
	}
	files := append([]problems.SuiteFile{}, kind.SuiteFiles(p)...)
	for i := range files {
		change(&files[i])
	}
	return kind.WithSuiteFiles(p, files)
}
