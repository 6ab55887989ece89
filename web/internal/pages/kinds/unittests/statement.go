package unittests

import (
	"fmt"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/frameworks"
	definition "gavel/problems/kinds/unittests"
	"gavel/web/internal/app/catalog"
)

// maxShownBytes bounds the files that a problem's page holds. The others are downloads.
const maxShownBytes = 256 << 10

// gradedBy says in which language to write, and what tests it.
func gradedBy(suite *problems.UnitTests) string {
	language, hasLanguage := judge.FindLanguage(suite.Language)
	switch framework, known := frameworks.Named(suite.Framework); {
	case known && framework.IsScript():
		return "It is tested by the course's own grader."
	case known && hasLanguage:
		return fmt.Sprintf("Write it in %s. It is tested with %s.", language.Name, framework.Name)
	case hasLanguage:
		return fmt.Sprintf("Write it in %s. It is graded by unit tests.", language.Name)
	}
	return "It is graded by unit tests."
}

// FilesToHandIn names those that a student has to write. A solution that is not written yet names none.
func (Kind) FilesToHandIn(problem problems.Problem) []string {
	problem.Solutions = slices.DeleteFunc(slices.Clone(problem.Solutions), func(s problems.Solution) bool { return !s.Code.HasContent() })
	return definition.FilesToHandIn(problem)
}

// visibleFiles returns the files that students can read on the page, tests first, and those that they have to download.
func visibleFiles(version catalog.Version) (shown problems.Code, others []problems.SuiteFile) {
	framework, _ := frameworks.Named(version.UnitTests.Framework)
	var tests, support []problems.SuiteFile
	for _, file := range version.VisibleFiles() {
		if framework.HoldsTests(file.SourceFile) {
			tests = append(tests, file)
		} else {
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
