package web_test

import (
	"gavel/problems"
)

func init() { areas = append(areas, unitTestPagesArea) }

func unitTestPagesArea(s *fixture) []step {
	const hidden = "a-remark-in-a-hidden-test-file"
	file := func(name, text string) problems.SourceFile {
		return problems.SourceFile{Name: name, Data: []byte(text)}
	}
	draft := must(s.App.Catalog.CreateProblemIn(s.Context(), s.users[instructor].Actor, "", "unit-tests-on-a-page", problems.Problem{
		Title: "Unit tests", StarterFiles: problems.Code{file("stack.py", "pass")},
		UnitTests: &problems.UnitTests{Files: []problems.SuiteFile{{SourceFile: file("test_stack.py", "def test_it(): pass # "+hidden)}}},
	}))
	s.thing("page-unit-tests", draft.Slug)
	s.secrets[hidden] = []visitor{instructor, admin}
	onlyStaffFind := statuses{401, 404, 404, 200, 200}

	return []step{
		{"GET /problems/{page-unit-tests}", "", onlyStaffFind},
		{"GET /problems/{page-unit-tests}/tests", "", onlyStaffFind},
		{"GET /problems/{page-unit-tests}/starter.zip", "", onlyStaffFind},
		{"GET /problems/{page-unit-tests}/test-file?name=test_stack.py", "", onlyStaffFind},
		{"POST /problems/{page-unit-tests}/tests/points", "", staff(303)},
	}
}
