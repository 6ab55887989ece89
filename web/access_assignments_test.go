package web_test

import (
	"fmt"
	"net/url"
	"time"

	"gavel/store"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/submissions"
)

func init() { areas = append(areas, assignmentsArea) }

// The owner is the course's student, and the classmate is outside it.
func assignmentsArea(s *fixture) []step {
	const unopened, reason = "AN-UNOPENED-ASSIGNMENT", "A-PRIVATE-REASON-FOR-AN-EXTENSION"
	ctx, teacher, student, use := s.Context(), s.users[instructor].Actor, s.users[owner].Username, s.App.Assignments
	course := s.AddCourse(s.T, "setting", s.users[instructor], s.users[owner])
	s.AddAssignment(s.T, store.CreateAssignmentParams{CourseID: course, Slug: "code"}, "can-i-win-classic")
	s.AddAssignment(s.T, store.CreateAssignmentParams{CourseID: course, Slug: "later", Title: unopened, OpensAt: time.Now().Add(time.Hour)}, "can-i-win-classic")
	must(use.Create(ctx, teacher, "setting", assignments.Rules{
		Slug: "sheet", Title: "Sheet", DueAt: time.Now().Add(time.Hour), Problems: []assignments.Item{{Problem: "can-i-win-classic", Points: 1, SheetQuestions: 2}},
	}))
	extend := func() string {
		must(use.Extend(ctx, teacher, "setting", "code", assignments.Extension{Usernames: []string{student}, DueAt: time.Now().AddDate(1, 0, 0), Reason: reason}))
		return student
	}
	extend()
	count := 0
	fresh := func() string { count++; return fmt.Sprint("fresh-", count) }
	s.things["extended-student"], s.things["fresh-assignment"] = extend, fresh
	s.things["spare-assignment"] = func() string {
		slug := fresh()
		s.AddAssignment(s.T, store.CreateAssignmentParams{CourseID: course, Slug: slug, OpensAt: time.Now().Add(time.Hour)}, "can-i-win-classic")
		return slug
	}
	s.thing("setting", "setting")
	s.thing("code-work", "code")
	s.thing("sheet-work", "sheet")
	s.AddAssignment(s.T, store.CreateAssignmentParams{CourseID: course, Slug: "sat", Exam: true, DueAt: time.Now().Add(-time.Hour)}, "can-i-win-classic")
	s.thing("closed-exam", "sat")
	s.thing("unopened", "later")
	s.thing("assigned", "can-i-win-classic")
	s.thing("pin-rejudge", must(s.App.Rejudges.StartAssignment(ctx, teacher, submissions.Target{Course: "setting", Assignment: "code"}, "can-i-win-classic", "why")).ID)
	s.secrets[unopened] = []visitor{instructor, admin}
	s.secrets[reason] = []visitor{instructor, admin}

	members := func(ok int) statuses { return statuses{401, 404, ok, ok, ok} }
	teachers := func(ok int) statuses { return statuses{401, 404, 403, ok, ok} }
	const (
		all     = "/courses/{setting}/assignments"
		one     = all + "/{code-work}"
		problem = one + "/problems/{assigned}"
		sheet   = all + "/{sheet-work}/problems/{assigned}"
		rules   = "title=T&due_at=2100-01-01T12:00&problems[0].problem=can-i-win-classic&problems[0].points=1"
	)
	return []step{
		{"GET /api/v1" + all, "", members(200)},
		{"POST /api/v1" + all, `{"slug": "{fresh-assignment}", "title": "T", "due_at": "2100-01-01T00:00:00Z", "problems": [{"problem": "can-i-win-classic", "points": 1}]}`, teachers(201)},
		{"GET /api/v1" + one, "", members(200)},
		{"GET /api/v1" + all + "/{unopened}", "", statuses{401, 404, 404, 200, 200}},
		{"PATCH /api/v1" + one, `{"max_attempts": 9}`, teachers(200)},
		{"DELETE /api/v1" + all + "/{spare-assignment}", "", teachers(204)},
		{"PUT /api/v1" + all + "/{closed-exam}/release", "", teachers(204)},
		{"DELETE /api/v1" + all + "/{closed-exam}/release", "", teachers(204)},
		{"GET /api/v1" + problem, "", members(200)},
		{"GET /api/v1" + one + "/extensions", "", teachers(200)},
		{"POST /api/v1" + one + "/extensions", `{"users": ["{extended-student}"], "due_at": "2100-01-01T00:00:00Z"}`, teachers(201)},
		{"DELETE /api/v1" + one + "/extensions/{extended-student}", "", teachers(204)},
		{"GET /api/v1" + problem + "/rejudges", "", teachers(200)},
		{"POST /api/v1" + problem + "/rejudges", `{"reason": "why"}`, teachers(201)},
		{"GET /api/v1/rejudges/{pin-rejudge}/grades", "", staff(200)},

		{"GET /courses/{setting}", "", members(200)},
		{"GET " + all + "/new", "", teachers(200)},
		{"POST " + all + "/new", "slug={fresh-assignment}&" + rules, teachers(303)},
		{"GET " + one, "", members(200)},
		{"GET " + one + "/edit", "", teachers(200)},
		{"POST " + all + "/{spare-assignment}/edit", rules, teachers(303)},
		{"POST " + all + "/{spare-assignment}/delete", "", teachers(303)},
		{"POST " + one + "/extensions", "users={extended-student}&due_at=2100-01-01T12:00&reason=" + url.QueryEscape(reason), teachers(303)},
		{"GET " + one + "/extensions", "", teachers(200)},
		{"POST " + one + "/extensions/remove", "user={extended-student}", teachers(409)}, // it asks to be confirmed
		{"POST " + all + "/{closed-exam}/release", "released=yes", teachers(303)},
		{"GET " + problem, "", members(200)},
		{"POST " + problem + "/code", "language=python&source=pass", members(303)},
		{"POST " + problem + "/run", "language=python&source=pass&inputs=unreadable", members(422)},
		{"POST " + problem + "/starter", "language=python", members(200)},
		{"GET " + sheet, "", members(200)},
		{"POST " + sheet + "/sheet", "", members(303)},
		{"GET " + problem + "/rejudges", "", teachers(200)},
		{"POST " + sheet + "/rejudges", "reason=why", teachers(303)},
		{"GET /rejudges/{pin-rejudge}", "", staff(200)},
	}
}
