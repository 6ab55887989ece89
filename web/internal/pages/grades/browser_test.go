package grades_test

import (
	"strings"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func TestGradesInBrowser(t *testing.T) {
	s, now := newFixture(t), time.Now()
	ada := s.member("ada", enrolment.Student)
	hw := s.AddAssignment(t, store.CreateAssignmentParams{
		CourseID: s.course, Slug: "games", Title: "Games of perfect information", DueAt: now.Add(-30 * time.Hour), LatePercentPerDay: 10, LateMaxDays: 3,
	}, "nim-game", "can-i-win")
	next := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "chance", Title: "Games of chance"}, "new-21-game")
	s.extend(ada, next, now.AddDate(0, 0, 4))
	s.submit(ada, hw, "nim-game", now.AddDate(0, 0, -2), "wrong_answer", 40)
	s.submit(ada, hw, "nim-game", now, "wrong_answer", 87.5)
	s.submit(ada, hw, "can-i-win", now, "", 0)
	b := browsertest.New(t, s.URL)
	signIn := func(username, path string) { b.SignIn(username, webtest.Password, "/sign-in?next="+path) }

	signIn("ada", "/")
	b.See("Past due", "Was due ", "Extended", "3 days left", "7 of 20")
	b.Audit("home-student")
	b.Click("Course algo")
	b.See("8.75 − 1.75 = 7")
	b.Audit("grades-student")

	s.seedTerm(8, 500)
	signIn("grace", "/")
	b.Audit("home-staff")
	b.Click("Gradebook")
	b.Audit("gradebook")
	b.Focus(`a[href$="/ada/games"]`)
	b.PressEnter()
	b.Fill("Points", "15.5")
	b.Fill("Reason", "The second problem was shown in office hours")
	b.PressEnter()
	b.See("The grade is now 15.5.", "in place of 7")
	b.Audit("grade")
	b.Click("Remove override")
	b.See("the grade is 7 again")

	b.Visit("/courses/algo/assignments/games/edit")
	b.Set("late.max_days", "1")
	b.Click("Save the assignment")
	b.See("Nothing is saved yet", "They can no longer hand in")
	b.Audit("assignment-effect")
	b.Click("Save with these changes")
	b.See("The assignment is saved")

	s.call(s.grace, "PUT", api+"/ada/games/override", `{"points": 21, "reason": "Extra credit"}`, 200)
	s.call(s.grace, "PATCH", "/api/v1/courses/algo/assignments/chance", `{"exam": true, "due_at": "`+now.Add(-time.Hour).Format(time.RFC3339)+`"}`, 200)
	b.Visit("/courses/algo/assignments/chance/extensions")
	b.Audit("exam-extended")
	b.Click("Release the answers")
	b.See("Withhold the answers again")
	b.Visit(page)
	b.Click("Moodle")
	b.Audit("export")
	b.Toggle("[value=cap]")
	if file := string(b.Download("Download")); !strings.Contains(file, ",20") || strings.Contains(file, "Games of chance") {
		t.Errorf("the file is\n%s", file)
	}
}
