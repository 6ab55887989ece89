package web_test

import "gavel/problems"

func init() { areas = append(areas, unitTestsAPIArea) }

// unitTestsAPIArea publishes its problem without a check, so it needs no worker.
func unitTestsAPIArea(s *fixture) []step {
	const hidden = "HIDDEN-SUITE-FILE"
	ctx, author := s.Context(), s.users[instructor].Actor
	problem := problems.Problem{Title: "Suite", UnitTests: &problems.UnitTests{Framework: "pytest", Files: []problems.SuiteFile{
		{SourceFile: problems.SourceFile{Name: "test_open.py"}, Visible: true},
		{SourceFile: problems.SourceFile{Name: "test_hidden.py", Data: []byte(hidden)}},
	}}}
	must(0, s.Store.PublishLatestVersion(ctx, must(s.App.Catalog.CreateProblem(ctx, author, "api-suite", problem)).ProblemID))
	must(s.App.Catalog.CreateProblem(ctx, author, "api-suite-draft", problem))
	s.thing("api-suite", "api-suite")
	s.thing("api-suite-draft", "api-suite-draft")
	s.secrets[hidden] = []visitor{instructor, admin}

	unseen := statuses{401, 404, 404, 200, 200}
	return []step{
		{"GET /api/v1/problems/{api-suite}", "", signedIn(200)},
		{"GET /api/v1/problems/{api-suite}/starter.zip", "", signedIn(200)},
		{"GET /api/v1/problems/{api-suite-draft}/starter.zip", "", unseen},
		{"GET /api/v1/problems/{api-suite}/test-files?path=test_open.py", "", signedIn(200)},
		{"GET /api/v1/problems/{api-suite}/test-files?path=test_hidden.py", "", unseen},
		{"GET /api/v1/problems/{api-suite-draft}/test-files?path=test_open.py&version=1", "", unseen},
	}
}
