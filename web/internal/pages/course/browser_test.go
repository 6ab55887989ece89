package course_test

import (
	"os"
	"path/filepath"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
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

func TestADoubtfulRosterInBrowser(t *testing.T) {
	site := webtest.Start(t)
	teacher := site.AddUser(t, "teacher", access.Admin)
	site.AddCourse(t, "cs1", teacher)
	for _, username := range []string{"jd", "bo"} {
		if _, err := accounts.New(site.Store, true).SignUp(t.Context(), "", accounts.NewUser{Username: username, Password: webtest.Password}); err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "czech.csv")
	if err := os.WriteFile(file, []byte("Name;Login;Tutor group\nJi\xf8\xed Dvo\xf8\xe1k;jd;T3\nBo;bo;T4"), 0o600); err != nil {
		t.Fatal(err)
	}
	b := browsertest.New(t, site.URL)
	signIn := func(username string) {
		b.Fill("Username", username)
		b.Fill("Password", webtest.Password)
		b.PressEnter()
	}
	b.Visit("/courses/cs1/roster")
	signIn("teacher")
	b.Upload("Roster file", file)
	b.Click("Preview")
	b.See("is not UTF-8")
	b.Audit("roster-encoding")
	b.Set("encoding", "windows-1250")
	b.Click("Preview with this answer")
	b.See("Jiří Dvořák", "Not read: “Tutor group”", "signed itself up")
	b.Toggle("details summary")
	b.Set("column-3", "section")
	b.Audit("roster-columns")
	b.Click("Preview again")
	b.Toggle(`[name=signed_up][value=join]`)
	b.Toggle(`[name=not_theirs][value="3"]`)
	b.Click("Confirm import")
	b.See("Jiří Dvořák", "T3", "bo-cs1", "Has not accepted")
	b.Audit("people-unaccepted")
	b.Visit("/courses/cs1/people/bo-cs1")
	b.Click("Make a link")
	link := b.Texts(".secret")[0]

	b.ForgetCookies()
	b.Visit(link)
	b.Audit("welcome-course")
	b.Click("Sign in first")
	signIn("bo")
	b.Click("Join as bo")
	b.See("This link is for Bo", "this box if it is true")
	b.Audit("welcome-join")
	b.Toggle("[name=same_person]")
	b.Click("Join as bo")
	b.See("You are in this course, as bo")

	b.ForgetCookies()
	b.Visit("/courses/cs1")
	signIn("jd")
	b.Audit("course-unaccepted")
	b.Click("Accept")
	b.Visit("/courses")
	b.Audit("courses-accepted")
	b.Click("Hide them")
	b.See("see only your work")

	b.ForgetCookies()
	b.Visit("/users/jd")
	signIn("teacher")
	b.Audit("user")
	site.AddUser(t, "jd2", access.Student)
	b.Fill("Its username", "jd2")
	b.Click("Preview the merge")
	b.Audit("merge")
	b.Click("Merge them")
	b.See("Merged jd2")
}
