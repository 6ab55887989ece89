package grades_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/webtest"
)

const (
	page = "/courses/algo/gradebook"
	api  = "/api/v1" + page
)

func (s *fixture) member(username string, role enrolment.Role) webtest.User {
	user := s.AddUser(s, username, access.Student)
	s.Enrol(s, s.course, user, role)
	return user
}

func (s *fixture) extend(user webtest.User, assignment uuid.UUID, to time.Time) {
	must(s.db.Exec(s.Context(), "INSERT INTO extensions (assignment_id, user_id, due_at) VALUES ($1, $2, $3)", assignment, user.ID, to))
}

func TestOneGradeEverywhere(t *testing.T) {
	s := newFixture(t)
	ada, bob, assistant := s.member("ada", enrolment.Student), s.member("bob", enrolment.Student), s.member("tia", enrolment.Assistant)
	// The clocks go back in between, so 24½ hours are one late day.
	due := must(time.Parse(time.RFC3339, "2025-11-01T21:00:00-04:00"))
	late := must(time.Parse(time.RFC3339, "2025-11-02T20:30:00-05:00"))
	hw := s.AddAssignment(t, store.CreateAssignmentParams{
		CourseID: s.course, Slug: "hw", OpensAt: due.AddDate(0, -1, 0), DueAt: due, LatePercentPerDay: 10, LateMaxDays: 3,
	}, "nim-game", "can-i-win")
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "unopened", OpensAt: time.Now().Add(time.Hour)}, "nim-game")
	s.submit(ada, hw, "nim-game", due, "wrong_answer", 50)
	best := s.submit(ada, hw, "nim-game", late, "wrong_answer", 75)
	s.submit(ada, hw, "can-i-win", due, "judge_error", 0)
	bobs := s.submit(bob, hw, "nim-game", late, "accepted", 100)
	s.submit(assistant, hw, "nim-game", due, "accepted", 100)
	s.extend(bob, hw, late)

	s.see(s.grace, api+"?format=csv", "username,name,email,hw,unopened,total\r\nada,,,6.75,0,6.75\r\nbob,,,10,0,10\r\n", "!tia")
	for _, format := range []string{"excel", "canvas", "moodle", "blackboard", "brightspace"} {
		s.see(assistant, api+"?format="+format, "6.75")
		s.see(assistant, page+"?format="+format, "6.75")
	}
	s.see(s.grace, api, `"points":6.75`, `"late":true`, `"extended":true`, `"judging":true`, `"mean":8.38`)
	s.see(s.grace, page, "6.75", `aria-label="Late"`, `aria-label="Extended"`, `aria-label="Being judged"`, `!aria-label="Overridden"`)
	s.see(s.grace, page+"?q=B%C3%96B", "/gradebook/bob", "!/gradebook/ada")
	s.see(s.grace, page+"?q=%00%ff&sort=%00")
	s.see(ada, page, "75% of 10 = 7.5", "1 day late", "7.5 − 0.75 = 6.75", "21:00 EDT", "20:30 EST", "!unopened", "!bob")
	s.see(ada, api+"/ada/hw", `"days_late":1`, `"penalty":0.75`, best.String(), `"due_at":"2025-11-01T21:00:00-04:00"`)
	s.see(ada, "/api/v1/agenda", `"total":6.75`, `"possible":20`, `"due":[]`)
	s.see(ada, "/", "6.75", "Nothing is due")
	s.see(assistant, "/", "Courses you teach", "Course algo")
	s.call(ada, "GET", api+"/ada/unopened", "", 404)
	s.call(s.grace, "GET", api+"/%00/hw", "", 404)
	s.call(s.grace, "GET", api+"?format=xls", "", 422)

	for _, body := range []string{`{"reason":"x"}`, `{"points":1,"reason":" "}`, `{"points":-1,"reason":"x"}`, `{"points":1e99,"reason":"x"}`, `{"points":1,"reason":"\u0000"}`} {
		s.call(assistant, "PUT", api+"/bob/hw/override", body, 422)
	}
	s.call(assistant, "POST", page+"/bob/hw/override", "points=NaN&reason=x", 422)
	s.call(assistant, "PUT", api+"/bob/unopened/override", `{"points":1,"reason":"x"}`, 409)
	s.call(assistant, "PUT", api+"/bob/hw/override", `{"points":0,"reason":"Copied <work>"}`, 200)
	s.see(bob, page, "Copied &lt;work&gt;", "in place of 10")
	s.see(s.grace, api+"?format=csv", "bob,,,0,0,0")

	changes := must(s.App.Gradebook.Changes(t.Context(), s.grace.Actor, "algo", "hw", map[uuid.UUID]float64{best: 0, bobs: 0}))
	if len(changes) != 2 || changes[0].From != 675 || changes[0].To != 500 || !changes[1].Overridden || changes[1].To != 0 {
		t.Errorf("the changes are %+v", changes)
	}

	s.call(assistant, "DELETE", api+"/bob/hw/override", "", 204)
	s.call(assistant, "DELETE", api+"/bob/hw/override", "", 404)
	s.see(s.grace, api+"?format=csv", "bob,,,10,0,10")
	s.see(s.grace, "/api/v1/audit", "set by hand from 10 to 0: Copied", "override_removed", `"actor":"tia"`)

	// A sheet's score would tell a student the answers while the exam is on.
	exam := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "exam", Exam: true}, "nim-game")
	must(s.db.Exec(t.Context(), "UPDATE assignment_problems SET sheet_questions = 3 WHERE assignment_id = $1", exam))
	s.submit(ada, exam, "nim-game", time.Now().Add(-time.Hour), "wrong_answer", 33.3)
	s.see(s.grace, api+"/ada/exam", `"points":3.33`)
	s.see(ada, api+"/ada/exam", `"withheld":true`, "!wrong_answer")
	s.see(ada, page+"/ada/exam", "when the exam closes", "!Wrong answer")
	for _, path := range []string{"/", page, page + "/ada/exam", "/api/v1/agenda", api + "/ada", api + "/ada/exam"} {
		s.see(ada, path, "!>3.33", "!:3.33,", "!33.3%", `!"score":33.3`, "!>10.08", `!"total":10.08`)
	}
	must(s.db.Exec(t.Context(), "UPDATE assignments SET due_at = now() - interval '1 minute' WHERE id = $1", exam))
	s.see(ada, api+"/ada", `:3.33,`, `"total":10.08`)
}
