package web_test

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

func init() { areas = append(areas, rejudgesArea) }

func rejudgesArea(s *fixture) []step {
	const unapplied, account = "A-REASON-NOT-YET-APPLIED", "audited-account"
	ctx, teacher, use := s.Context(), s.users[instructor].Actor, s.App.Rejudges
	answer := func() submissions.Submission {
		return must(s.App.Submissions.SubmitAnswer(ctx, s.users[owner].Actor, submissions.Answer{
			Problem: "nim-game", Input: catalog.Given{Text: "5"}, Answer: catalog.Given{Text: "true"},
		}))
	}
	covered := answer()
	s.thing("rejudged", covered.ID)
	s.thing("rejudge", must(use.StartSubmission(ctx, teacher, covered.ID, unapplied)).ID)
	s.things["unrejudged"] = func() string { return answer().ID.String() }
	s.things["ready-rejudge"] = func() string { return must(use.StartSubmission(ctx, teacher, answer().ID, "why")).ID.String() }
	s.things["applied-rejudge"] = func() string {
		return must(use.Apply(ctx, teacher, must(use.StartSubmission(ctx, teacher, answer().ID, "why")).ID, false)).ID.String()
	}
	must(s.App.Accounts.CreateUser(ctx, access.Operator, accounts.NewUser{Username: account}))
	s.secrets[unapplied] = []visitor{instructor, admin}
	s.secrets[account] = []visitor{admin}

	return []step{
		{"GET /api/v1/submissions/{rejudged}", "", ownerAndStaff(200)},
		{"GET /api/v1/problems/{nim}/rejudges", "", staff(200)},
		{"POST /api/v1/problems/{nim}/rejudges", `{"reason": "why", "verdict": "accepted"}`, staff(409)},
		{"POST /api/v1/submissions/{unrejudged}/rejudge", `{"reason": "why"}`, staff(201)},
		{"GET /api/v1/rejudges/{rejudge}", "", staff(200)},
		{"GET /api/v1/rejudges/{rejudge}/items", "", staff(200)},
		{"POST /api/v1/rejudges/{ready-rejudge}/apply?never_lower=true", "", staff(200)},
		{"POST /api/v1/rejudges/{ready-rejudge}/discard", "", staff(200)},
		{"POST /api/v1/rejudges/{applied-rejudge}/undo", "", staff(200)},
		{"GET /api/v1/audit?limit=500", "", staff(200)},
		{"GET /api/v1/audit?area=accounts", "", adminOnly(200)},

		{"GET /submissions/{rejudged}", "", ownerAndStaff(200)},
		{"GET /problems/{nim}/rejudges", "", staff(200)},
		{"POST /problems/{nim}/rejudges", "reason=why&verdict=accepted", staff(409)},
		{"GET /submissions/{rejudged}/rejudge", "", staff(200)},
		{"POST /submissions/{unrejudged}/rejudge", "reason=why", staff(303)},
		{"GET /rejudges/{rejudge}", "", staff(200)},
		{"GET /rejudges/{rejudge}/live", "", staff(200)},
		{"POST /rejudges/{ready-rejudge}/apply", "", staff(303)},
		{"POST /rejudges/{ready-rejudge}/discard", "", staff(303)},
		{"POST /rejudges/{applied-rejudge}/undo", "", staff(303)},
		{"GET /audit", "", staff(200)},
		{"GET /audit?area=accounts", "", adminOnly(200)},
	}
}
