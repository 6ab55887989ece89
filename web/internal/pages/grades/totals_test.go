package grades_test

import (
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
)

func TestAnAssignmentThatHasNotOpenedIsInNoTotal(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	hw := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw"}, "nim-game")
	moved := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "moved", DueAt: noon(9)}, "nim-game")
	s.submit(ada, hw, "nim-game", time.Now(), "wrong_answer", 62.5)
	s.submit(ada, moved, "nim-game", time.Now(), "accepted", 100)
	s.call(s.grace, "PUT", api+"/ada/moved/override", `{"points": 11, "reason": "Neat"}`, 200)
	s.see(ada, api+"/ada", `"total":17.25`)
	must(s.db.Exec(t.Context(), "UPDATE assignments SET opens_at = $2 WHERE id = $1", moved, noon(3)))

	for _, path := range []string{"/", page, "/api/v1/agenda", api + "/ada"} {
		s.see(ada, path, "6.25", "!17.25")
	}
	for _, path := range []string{page, page + "/ada", api, api + "/ada"} {
		s.see(s.grace, path, "6.25", "!17.25")
	}
	s.see(s.grace, api+"?format=csv", "ada,,,6.25,0,6.25")
	s.see(s.grace, api+"?format=canvas", "Section,hw\r\n")
}

func TestAnExamElsewhereLowersNoTotal(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	hw := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw"}, "nim-game")
	must(s.db.Exec(t.Context(), "UPDATE assignment_problems SET sheet_questions = 3"))
	s.submit(ada, hw, "nim-game", time.Now().Add(-time.Hour), "wrong_answer", 62.5)
	other := s.AddCourse(t, "other", s.grace, ada)
	exam := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: other, Slug: "final", Exam: true, OpensAt: noon(3), DueAt: noon(4)}, "nim-game")
	s.see(ada, api+"/ada", `"total":6.25`, "!withheld")
	s.see(ada, "/api/v1/problems/nim-game", `"expected":`, "!exam of")
	s.see(ada, "/problems/nim-game", "!exam of")

	must(s.db.Exec(t.Context(), "UPDATE assignments SET opens_at = now() - interval '1 day' WHERE id = $1", exam))
	s.see(ada, "/api/v1/problems/nim-game", "exam of")
	s.see(ada, api+"/ada/hw", `"points":6.25`, "wrong_answer", "!withheld")
	// A sheet handed in during the exam would tell answers by its score.
	s.submit(ada, hw, "nim-game", time.Now(), "accepted", 100)
	s.see(ada, api+"/ada/hw", `"points":6.25`, `"withheld":true`, "!accepted")
	s.see(ada, page, "62.5% of 10", "still to come")
}

func TestALateDayAcrossAClockChangeIsOneOnEveryExport(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	due := must(time.Parse(time.RFC3339, "2026-10-31T21:00:00-04:00"))
	hw := s.AddAssignment(t, store.CreateAssignmentParams{
		CourseID: s.course, Slug: "hw", OpensAt: due.AddDate(-9, 0, 0), DueAt: due, LatePercentPerDay: 12.5, LateMaxDays: 3,
	}, "nim-game")
	s.submit(ada, hw, "nim-game", must(time.Parse(time.RFC3339, "2026-11-01T20:30:00-05:00")), "accepted", 100)
	for _, path := range []string{page, page + "/ada", page + "/ada/hw", homework} {
		s.see(ada, path, "1 day late", "8.75")
	}
	for _, format := range []string{"json", "csv", "excel", "canvas", "moodle", "blackboard", "brightspace"} {
		s.see(s.grace, api+"?format="+format, "8.75")
	}
}

func TestADeadlineIsTypedAndKeptOnTheCoursesClock(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	must(s.db.Exec(t.Context(), "UPDATE courses SET time_zone = 'America/Los_Angeles'"))
	const create = "/courses/algo/assignments/new"
	s.post(s.grace, create, s.open(s.grace, create, "Save the assignment"),
		"title=T&slug=hw&opens_at=2025-10-01T12:00&due_at=2025-10-05T23:59&problems[0].problem=nim-game&problems[0].points=10", 200, "23:59 PDT")
	hw := must(s.App.Assignments.Get(t.Context(), s.grace.Actor, "algo", "hw"))
	s.submit(ada, hw.ID, "nim-game", must(time.Parse(time.RFC3339, "2025-10-05T22:00:00-07:00")), "accepted", 100)
	s.see(ada, api+"/ada/hw", `"days_late":0`, `"points":10`, `"late":false`)
}
