package unittests

import (
	"fmt"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/frameworks"
)

// maxShownBytes bounds the files that a problem's page holds. The starter's zip has the others too.
const maxShownBytes = 256 << 10

// gradedBy says in which language to write, and what tests it.
func gradedBy(suite *problems.UnitTests) string {
	language, hasLanguage := judge.FindLanguage(suite.Language)
	switch framework, known := frameworks.Named(suite.Framework); {
	case known && framework.IsScript():
		return fmt.Sprintf("The course's own grader (%s) tests your files.", framework.Name)
	case known && hasLanguage:
		return fmt.Sprintf("Write it in %s. It is tested with %s.", language.Name, framework.Name)
	case hasLanguage:
		return fmt.Sprintf("Write it in %s. It is graded by unit tests.", language.Name)
	}
	return "It is graded by unit tests."
}

// filesToHandIn names the starter's files or else the solution's, but none that the instructor's own replace.
func filesToHandIn(problem problems.Problem) []string {
	code := problem.StarterFiles
	if reference, ok := problem.Reference(); ok && len(code) == 0 {
		code = reference.Code
	}
	own := problem.UnitTests.Inline().Names()
	return slices.DeleteFunc(code.Names(), func(name string) bool { return name == "" || slices.Contains(own, name) })
}

// Starter is the author's, or else an empty file for each that is to be handed in.
func (Kind) Starter(problem problems.Problem) problems.Code {
	code := problem.StarterFiles
	if len(code) > 0 {
		return code
	}
	for _, name := range filesToHandIn(problem) {
		code = append(code, problems.SourceFile{Name: name})
	}
	if code == nil {
		return problems.OneSource("")
	}
	return code
}

// visibleFiles returns the files that students can read on the page, tests first, and those that they have to download.
func visibleFiles(suite *problems.UnitTests) (shown problems.Code, others []problems.SuiteFile) {
	framework, _ := frameworks.Named(suite.Framework)
	var tests, support []problems.SuiteFile
	for _, file := range suite.Files {
		if file.Visible && framework.HoldsTests(file.SourceFile) {
			tests = append(tests, file)
		} else if file.Visible {
			support = append(support, file)
		}
	}
	room := maxShownBytes
	for _, file := range slices.Concat(tests, support) {
		if file.Stored == nil && file.IsText() && len(file.Data) <= room {
			shown, room = append(shown, file.SourceFile), room-len(file.Data)
		} else {
			others = append(others, file)
		}
	}
	return shown, others
}
