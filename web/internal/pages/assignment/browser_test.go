package assignment_test

import (
	"os"
	"testing"
	"time"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func TestAnAssignmentInBrowser(t *testing.T) {
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	teacher := site.AddUser(t, "teacher", access.Instructor)
	site.AddCourse(t, "cs", teacher, site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student))
	source, err := os.ReadFile("../rejudging/testdata/one_hole.py")
	if err != nil {
		t.Fatal(err)
	}
	b := browsertest.New(t, site.URL)

	b.SignIn("teacher", webtest.Password, "/courses/cs/assignments/new")
	for name, value := range map[string]string{
		"title": "Week <1>", "slug": "week-1", "due_at": "2030-03-10T02:30", "late.max_days": "5", "late.percent_per_day": "10%", "max_attempts": "3",
		"problems[0].problem": "nim-game", "problems[0].points": "10",
		"problems[2].problem": "predict-the-winner", "problems[2].points": "2.5", "problems[2].sheet_questions": "3",
	} {
		b.Set(name, value)
	}
	b.Focus("#title")
	b.PressEnter()
	b.See("the clocks skip it")
	b.Audit("assignment-form")
	b.Set("due_at", time.Now().UTC().Add(-40*time.Hour).Format(time.DateOnly)+"T12:00")
	b.Focus("#title")
	b.PressEnter()
	b.See("Week <1>", "Sheet of 3 questions", "America/New_York")
	b.Click("Extensions")
	b.Toggle("[value=bob]")
	b.Set("due_at", "2100-01-15T23:59")
	b.Focus("#reason")
	b.PressEnter()
	b.See("15 Jan 2100, 23:59 EST")
	b.Audit("extensions")

	b.SignIn("ada", webtest.Password, "/problems/nim-game")
	b.See("limits attempts")
	b.Click("Hand it in for Week <1>")
	b.See("This counts for Week <1>", "3 of 3 attempts left", "late, and loses")
	b.PasteCode(string(source))
	b.Toggle("#submit-code")
	b.Await("Accepted")
	b.See("2 of 3 attempts left")
	b.Audit("assignment-editor")
	b.Click("Back to the assignment")
	b.Audit("assignment")
	b.Click("Predict the Winner")
	b.Click("Open my sheet")
	b.See("This counts for Week <1>")

	if _, err := site.App.Catalog.AddTest(t.Context(), teacher.Actor, "nim-game", catalog.NewTest{Input: catalog.Given{Text: "123457"}}); err != nil {
		t.Fatal(err)
	}
	b.SignIn("teacher", webtest.Password, "/courses/cs")
	b.Audit("assignments")
	b.Click("Week <1>")
	b.See("Version 2 has been published")
	b.Click("Rejudge")
	b.Fill("Reason", "A new test")
	b.PressEnter()
	b.Await("Change in grades")
	b.Audit("assignment-rejudge")
	b.Click("Apply")
	b.Visit("/courses/cs/assignments/week-1")
	b.See("10 points · version 2")
}
