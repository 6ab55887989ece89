package web_test

import (
	"os"
	"time"

	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

func init() { areas = append(areas, codeAPIArea) }

// codeAPIArea's program gives itself away only on the hidden test of testsArea.
func codeAPIArea(s *fixture) []step {
	const runInput = "1122334455"
	s.StartWorker(s.T, "python")
	ctx, actor, use := s.Context(), s.users[owner].Actor, s.App.Submissions
	source := must(os.ReadFile("testdata/api_tells_hidden.py"))
	code := must(use.SubmitCode(ctx, actor, submissions.Code{Problem: "nim-game", Language: "python", Files: problems.OneSource(source)}))
	run := must(use.StartRun(ctx, actor, submissions.NewRun{
		Problem: "nim-game", Language: "python", Files: problems.OneSource(source), Inputs: []catalog.Given{{Text: runInput}},
	}))
	must(use.Await(ctx, actor, code, time.Minute))
	must(use.AwaitRun(ctx, actor, run, time.Minute))
	s.thing("api-code", code.ID)
	s.thing("api-run", run.ID)
	s.secrets["a remark of the owner"] = []visitor{owner, instructor, admin}
	s.secrets[runInput] = []visitor{owner}
	for _, onHiddenTest := range []string{"API-STDOUT", "API-STDERR", "API-RETURNED"} {
		s.secrets[onHiddenTest] = []visitor{instructor, admin}
	}
	const program = `{"problem": "{nim}", "language": "python", "source": "def canWinNim(n): return None"}`

	return []step{
		{"GET /api/v1/languages", "", signedIn(200)},
		{"GET /api/v1/problems/{nim}/groups", "", signedIn(200)},
		{"PUT /api/v1/problems/{nim}/groups", `{"groups": []}`, staff(200)},
		{"GET /api/v1/problems/{nim}/tests?visible=false&order=newest", "", signedIn(200)},
		{"POST /api/v1/submissions?wait=60", program, signedIn(201)},
		{"GET /api/v1/submissions?problem={nim}", "", signedIn(200)},
		{"GET /api/v1/submissions/{api-code}?wait=60", "", ownerAndStaff(200)},
		{"GET /api/v1/submissions/{api-code}/events", "", ownerAndStaff(200)},
		{"POST /api/v1/submissions/{api-code}/retry", "", staff(409)},
		{"POST /api/v1/runs?wait=60", program, signedIn(201)},
		{"GET /api/v1/runs/{api-run}", "", ownerOnly(200)},
	}
}
