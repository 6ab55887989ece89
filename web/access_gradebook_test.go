package web_test

import (
	"gavel/store"
	"gavel/web/internal/app/gradebook"
)

func init() { areas = append(areas, gradebookArea) }

func gradebookArea(s *fixture) []step {
	const reason = "THE-REASON-FOR-AN-OVERRIDE"
	course := s.AddCourse(s, "graded", s.users[instructor], s.users[owner], s.users[classmate])
	// Staff see a student's own address only where the roster gave none.
	const address = "owner@roster.example"
	must(0, s.Store.SaveRosterMember(s.Context(), store.SaveRosterMemberParams{CourseID: course, UserID: s.users[owner].ID, Email: address}))
	s.secrets[address] = []visitor{owner, instructor, admin}
	s.AddAssignment(s, store.CreateAssignmentParams{CourseID: course, Slug: "hw"}, "can-i-win-classic")
	s.AddCourse(s, "graded-elsewhere", s.users[admin], s.users[owner])
	s.thing("graded", "graded")
	s.thing("graded-elsewhere", "graded-elsewhere")
	s.thing("graded-work", "hw")
	student := s.users[owner].Username
	s.thing("graded-student", student)
	s.things["overridden-student"] = func() string {
		must(s.App.Gradebook.SetOverride(s.Context(), s.users[instructor].Actor, "graded", student, "hw", gradebook.NewOverride{Points: 7, Reason: reason}))
		return student
	}
	s.secrets[reason] = []visitor{owner, instructor, admin}

	return []step{
		{"GET /api/v1/courses/{graded}/gradebook/{overridden-student}", "", ownerAndStaff(200)},
		{"GET /api/v1/courses/{graded}/gradebook/{graded-student}/{graded-work}", "", ownerAndStaff(200)},
		{"GET /api/v1/agenda", "", signedIn(200)},
		{"GET /api/v1/courses/{graded}/gradebook", "", staff(200)},
		{"GET /api/v1/courses/{graded}/gradebook?format=csv", "", staff(200)},
		{"GET /api/v1/courses/{graded}/export?format=canvas", "", staff(200)},
		{"GET /api/v1/courses/{graded-elsewhere}/gradebook", "", statuses{401, 404, 403, 404, 200}},
		{"GET /api/v1/courses/{graded-elsewhere}/gradebook/{graded-student}", "", statuses{401, 404, 200, 404, 200}},
		{"PUT /api/v1/courses/{graded}/gradebook/{graded-student}/{graded-work}/override", `{"points": 1, "reason": "why"}`, staff(200)},
		{"DELETE /api/v1/courses/{graded}/gradebook/{overridden-student}/{graded-work}/override", "", staff(204)},

		{"GET /courses/{graded}/gradebook/{overridden-student}", "", ownerAndStaff(200)},
		{"GET /courses/{graded}/gradebook/{graded-student}/{graded-work}", "", ownerAndStaff(200)},
		{"GET /courses/{graded}/gradebook", "", signedIn(200)},
		{"GET /courses/{graded}/gradebook?format=canvas", "", staff(200)},
		{"GET /courses/{graded}/export?format=canvas", "", staff(200)},
		{"GET /courses/{graded-elsewhere}/gradebook", "", statuses{401, 404, 200, 404, 200}},
		{"POST /courses/{graded}/gradebook/{graded-student}/{graded-work}/override", "points=1&reason=why", staff(303)},
		{"POST /courses/{graded}/gradebook/{overridden-student}/{graded-work}/remove-override", "", staff(303)},
	}
}
