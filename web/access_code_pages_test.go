package web_test

import (
	"net/url"

	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

func init() { areas = append(areas, codePagesArea) }

func codePagesArea(s *fixture) []step {
	const (
		mark    = "a-remark-in-the-owners-code"
		problem = "predict-the-winner"
	)
	s.StartWorker(s, "python")
	ctx, actor := s.Context(), s.users[owner].Actor
	test := must(s.App.Catalog.AddTest(ctx, access.Operator, problem, catalog.NewTest{Input: catalog.Given{Text: "[4242424,17]"}}))
	source := []byte("def (: # " + mark)
	s.secrets[mark] = []visitor{owner, instructor, admin}
	s.thing("winner", problem)
	s.thing("winner-test", test.ID)
	s.thing("page-code", must(s.App.Submissions.SubmitCode(ctx, actor, submissions.Code{Problem: problem, Language: "python", Files: problems.OneSource(source)})).ID)
	s.thing("page-run", must(s.App.Submissions.StartRun(ctx, actor, submissions.NewRun{Problem: problem, Language: "python", Files: problems.OneSource(source)})).ID)
	form := url.Values{"language": {"python"}, "source": {"pass"}}.Encode()

	return []step{
		{"GET /problems/{winner}", "", signedIn(200)},
		{"GET /problems/{winner}/answer", "", signedIn(200)},
		{"GET /problems/{winner}?from={page-code}", "", ownerAndStaff(200)},
		{"POST /problems/{winner}/code", form, signedIn(303)},
		{"POST /problems/{winner}/run", form, signedIn(200)},
		{"POST /problems/{winner}/starter", form, signedIn(200)},
		{"GET /runs/{page-run}/live", "", ownerOnly(200)},
		{"GET /submissions/{page-code}/live", "", ownerAndStaff(200)},
		{"GET /submissions/{page-code}", "", ownerAndStaff(200)},
		{"GET /submissions/{page-code}/download", "", ownerAndStaff(200)},
		{"POST /code/upload", form, signedIn(422)},
		{"POST /submissions/{page-code}/retry", "", staff(409)},
		{"POST /problems/{winner}/tests/groups", "groups[0].name=All&groups[0].points=1", staff(303)},
		{"POST /problems/{winner}/tests/{winner-test}/move", "group=All", staff(303)},
	}
}
