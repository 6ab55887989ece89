package web_test

import (
	"fmt"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

func init() { areas = append(areas, testsArea, answersArea) }

func testsArea(s *fixture) []step {
	const hiddenInput = "1987654321"
	addTest := func(author access.Actor, input string) string {
		test := catalog.NewTest{Input: catalog.Given{Text: input}}
		return must(s.App.Catalog.AddTest(s.Context(), author, "nim-game", test)).ID.String()
	}
	s.thing("nim", "nim-game")
	s.secrets[hiddenInput] = []visitor{instructor, admin}
	s.secrets[addTest(access.Operator, hiddenInput)] = []visitor{instructor, admin}
	pile := 777_000
	s.things["new-pile"] = func() string { pile++; return fmt.Sprint(pile) }
	s.things["test"] = func() string { return addTest(s.users[instructor].Actor, s.things["new-pile"]()) }

	return []step{
		{"GET /api/v1/problems", "", signedIn(200)},
		{"GET /api/v1/problems/{nim}", "", signedIn(200)},
		{"GET /api/v1/problems/{nim}/statistics", "", staff(200)},
		{"GET /api/v1/problems/{nim}/tests?limit=500", "", signedIn(200)},
		{"POST /api/v1/problems/{nim}/tests", `{"input": "n = {new-pile}"}`, staff(201)},
		{"POST /api/v1/problems/{nim}/tests?dry_run=true", `{"input": "n = {new-pile}"}`, staff(200)},
		{"POST /api/v1/problems/{nim}/tests/import", "n = {new-pile}", staff(201)},
		{"POST /api/v1/problems/{nim}/tests/import?dry_run=true", "n = {new-pile}", staff(200)},
		{"PATCH /api/v1/problems/{nim}/tests/{test}", `{"visible": true}`, staff(200)},
		{"DELETE /api/v1/problems/{nim}/tests/{test}", "", staff(204)},

		{"GET /problems", "", signedIn(200)},
		{"GET /problems/{nim}", "", signedIn(200)},
		{"GET /problems/{nim}/tests", "", staff(200)},
		{"POST /problems/{nim}/tests", "input.n={new-pile}", staff(303)},
		{"POST /problems/{nim}/tests/{test}/show", "", staff(303)},
		{"POST /problems/{nim}/tests/{test}/hide", "", staff(303)},
		{"POST /problems/{nim}/tests/{test}/remove", "", staff(303)},
		{"GET /problems/{nim}/tests/import", "", staff(200)},
		{"POST /problems/{nim}/tests/import", "text=n+%3D+{new-pile}", staff(200)},
	}
}

func answersArea(s *fixture) []step {
	const ownInput = "1357924680"
	ctx, actor := s.Context(), s.users[owner].Actor
	answer := must(s.App.Submissions.SubmitAnswer(ctx, actor, submissions.Answer{
		Problem: "nim-game", Input: catalog.Given{Text: ownInput}, Answer: catalog.Given{Text: "yes"},
	}))
	s.thing("answer", answer.ID)
	s.secrets[ownInput] = []visitor{owner, instructor, admin}
	s.secrets[answer.ID.String()] = []visitor{owner, instructor, admin}
	s.things["sheet"] = func() string {
		return must(s.App.Submissions.CreateSheet(ctx, actor, "nim-game", submissions.NewSheet{From: "random", Count: 1})).ID.String()
	}

	return []step{
		{"POST /api/v1/problems/{nim}/sheets", `{"from": "tests"}`, signedIn(201)},
		{"GET /api/v1/sheets/{sheet}", "", ownerOnly(200)},
		{"POST /api/v1/submissions", `{"sheet": "{sheet}", "answers": [true]}`, ownerOnly(201)},
		{"POST /api/v1/submissions", `{"problem": "{nim}", "input": "n = 4", "answer": false}`, signedIn(201)},
		{"GET /api/v1/submissions", "", signedIn(200)},
		{"GET /api/v1/submissions?user={owner}", "", signedIn(200)},
		{"GET /api/v1/submissions/{answer}", "", ownerAndStaff(200)},
		{"GET /api/v1/submissions/{answer}/events", "", ownerAndStaff(200)},

		{"POST /problems/{nim}/answer", "input.n=4&answer=no", signedIn(303)},
		{"POST /problems/{nim}/sheets", "from=tests", signedIn(303)},
		{"GET /sheets/{sheet}", "", ownerOnly(200)},
		{"POST /sheets/{sheet}", "answers[0]=yes", ownerOnly(303)},
		{"GET /submissions", "", signedIn(200)},
		{"GET /submissions?user={owner}", "", signedIn(200)},
		{"GET /submissions/{answer}", "", ownerAndStaff(200)},
	}
}
