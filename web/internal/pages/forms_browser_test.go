package pages_test

import (
	"fmt"
	"slices"
	"testing"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func TestASheetOutlivesAReloadAndAnEndedSignIn(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.AddUser(t, "ada", access.Student)
	b := browsertest.New(t, site.URL)
	b.SignIn("ada", webtest.Password, "/problems/nim-game/answer")
	b.Click("Random sheet")
	for i, question := range b.Texts(".questions pre") {
		b.Toggle(fmt.Sprintf(`input[name="answers[%d]"][value=%s]`, i, solve(t, "nim-game", question)))
	}
	b.Reload()
	b.See("What you typed here is back")
	b.Audit("sheet-restored")

	b.ForgetCookies()
	b.Click("Hand in")
	b.See("Your sign-in has ended")
	b.Audit("form-held")
	b.Fill("Username", "ada")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.See("Accepted")
}

func TestTypedTextIsKeptUntilItIsSentAndOnlyForItsOwner(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.AddUser(t, "ada", access.Student)
	site.AddUser(t, "eve", access.Student)
	b := browsertest.New(t, site.URL)
	const path = "/problems/nim-game/answer"
	wantNotices := func(want int) {
		t.Helper()
		if got := b.Texts("main, .draft-notice"); len(got)-1 != want {
			t.Fatalf("want %d notices of a draft on %q", want, got)
		}
	}
	b.SignIn("ada", webtest.Password, path)
	b.Fill("n", "4711")
	b.ForgetCookies()
	b.SignIn("eve", webtest.Password, path)
	wantNotices(0)
	b.ForgetCookies()
	b.SignIn("ada", webtest.Password, path)
	wantNotices(1)
	b.Toggle(`input[name=answer][value=true]`)
	b.Click("Submit answer")
	b.See("Accepted", "4711")
	b.Visit(path)
	wantNotices(0)

	b.Fill("n", "5")
	b.Focus(".whoami button")
	b.PressEnter()
	b.SignIn("ada", webtest.Password, path)
	wantNotices(0)
}

func TestAnUnsavedProblemCanBeHadBack(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.AddUser(t, "ada", access.Instructor)
	b := browsertest.New(t, site.URL)
	b.SignIn("ada", webtest.Password, "/problems/new")
	b.Fill("Text", "Leap years")
	b.LeaveWithoutAsking()
	b.Visit("/problems/new")
	b.Audit("problem-form-offer")
	b.Fill("Summary (optional)", "typed past the offer")
	b.Visit("/problems/new")
	if offers := b.Texts(".draft-notice"); len(offers) != 2 {
		t.Fatalf("want both drafts on offer, got %q", offers)
	}
	b.Toggle(".draft-notice:first-child button:last-child") // discards the newer one
	b.Click("Bring them back")
	if preview := b.Texts("#preview p"); !slices.Contains(preview, "Leap years") {
		t.Fatalf("the preview shows %q", preview)
	}

	b.Fill("Title", "Leap")
	b.Set("signature.name", "f")
	b.Set("signature.params[0].name", "years")
	b.ForgetCookies()
	b.Toggle("[value=continue]")
	b.Await("Your sign-in has ended")
	b.See("nothing is lost", "Sign in on a new tab", "Leap years")
	b.NewTab().SignIn("ada", webtest.Password, "/problems")
	b.Toggle("[value=continue]")
	b.Await("No tests yet")
	b.Visit("/problems/new")
	if offers := b.Texts(".draft-notice"); len(offers) != 0 {
		t.Errorf("what was saved is still on offer: %q", offers)
	}
}

func TestBackPutsNoOldValueOverAColleaguesChange(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	course := site.AddCourse(t, "cs1", site.AddUser(t, "ada", access.Instructor))
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "hw1", Title: "Games"}, "nim-game")
	const path = "/courses/cs1/assignments/hw1/edit"
	b, colleague := browsertest.New(t, site.URL), browsertest.New(t, site.URL)
	b.SignIn("ada", webtest.Password, path)
	b.Fill("Title", "Pebbles")
	b.Visit("/courses")
	colleague.SignIn("ada", webtest.Password, path)
	colleague.Set("due_at", "2099-01-08T12:00")
	colleague.Focus("#title")
	colleague.PressEnter()

	b.Back()
	b.Focus("#title")
	b.PressEnter()
	b.Visit("/courses/cs1")
	b.See("2099", "Pebbles")
}
