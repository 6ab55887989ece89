package course_test

import (
	"path/filepath"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func TestRosterInBrowser(t *testing.T) {
	site := webtest.Start(t)
	site.AddUser(t, "teacher", access.Instructor)
	site.AddUser(t, "astudent", access.Student)
	samples, err := filepath.Abs("../../app/courses/roster/testdata")
	if err != nil {
		t.Fatal(err)
	}
	b := browsertest.New(t, site.URL)
	preview := func(file string) {
		b.Click("Import a roster")
		b.Upload("Roster file", filepath.Join(samples, file))
		b.Click("Preview")
	}
	b.Visit("/courses")
	b.Fill("Username", "teacher")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Fill("Title", "Algorithms <I>")
	b.Fill("Short name", "cs1")
	b.Fill("Time zone", "Europe/Berlin")
	b.Audit("courses")
	b.Click("Create course")
	b.Click("Turn on")

	preview("canvas.csv")
	b.See("2 new, 1 with an account already", "Canvas's test student", "0012345")
	b.Audit("roster-preview")
	b.Toggle(`[name=leave_out][value="6"]`)
	b.Click("Confirm import")
	b.See("Imported 2 students", "Zoë Müller", "Download 2 new links")
	b.Audit("people")

	preview("moodle.csv")
	b.See("Line 3", "may be the member soneil")
	b.Audit("roster-question")
	b.Toggle(`[value=same]`)
	b.Click("Preview with this answer")
	b.Click("Confirm import")
	b.Click("Zoë Müller")
	b.Audit("member")
	b.DisableJavaScript()
	b.Click("Make a link")
	link := b.Texts(".secret")[0]
	b.ForgetCookies()
	b.Visit(link)
	b.See("zmuller")
}
