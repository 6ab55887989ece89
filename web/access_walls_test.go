package web_test

import "gavel/store"

func init() { areas = append(areas, privateProblemsArea) }

// privateProblemsArea's course has nobody in it but the instructor.
func privateProblemsArea(s *fixture) []step {
	const title = "The title of a private problem"
	ctx, author := s.Context(), s.users[instructor]
	s.AddCourse(s.T, "walls", author)
	private := must(s.App.Catalog.CopyProblem(ctx, author.Actor, "nim-game", "private-nim", title))
	must(s.App.Catalog.SetCourse(ctx, author.Actor, private.Slug, "walls"))
	must(0, s.Store.InTx(ctx, func(q *store.Queries) error { return q.PublishLatestVersion(ctx, private.ProblemID) }))
	s.thing("private", private.Slug)
	s.secrets[title] = []visitor{instructor, admin}

	return []step{
		{"GET /problems/{private}", "", statuses{401, 404, 404, 200, 200}},
		{"GET /api/v1/problems/{private}", "", statuses{401, 404, 404, 200, 200}},
		{"POST /problems/{private}/course", "course=walls", staff(303)},
		{"PUT /api/v1/problems/{private}/course", `{"course": "walls"}`, staff(200)},
	}
}
