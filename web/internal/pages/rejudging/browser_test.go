package rejudging_test

import (
	"os"
	"testing"
	"time"

	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRejudgingInBrowser(t *testing.T) {
	site, ctx := webtest.Start(t), t.Context()
	worker := site.StartWorker(t, "python")
	ada, teacher := site.AddUser(t, "ada", access.Student).Actor, site.AddUser(t, "teacher", access.Instructor).Actor
	code := must(site.App.Submissions.SubmitCode(ctx, ada, submissions.Code{
		Problem: "nim-game", Language: "python", Files: problems.OneSource(must(os.ReadFile("testdata/one_hole.py"))),
	}))
	must(site.App.Submissions.Await(ctx, ada, code, time.Minute))
	must(site.App.Catalog.AddTest(ctx, teacher, "nim-game", catalog.NewTest{Input: catalog.Given{Text: "123457"}}))
	worker.Stop()
	b := browsertest.New(t, site.URL)
	result := "/submissions/" + code.ID.String()

	b.SignIn("teacher", webtest.Password, "/problems/nim-game/rejudges")
	b.Fill("Reason", "Added a <large> test")
	b.PressEnter()
	b.See("0 of 1 judged")
	b.Audit("rejudge-running")
	site.StartWorker(t, "python")
	b.Await("0 higher, 1 lower")
	b.See("ada", "Wrong answer", "Never lower a score (spares 1 submission)")
	b.Audit("rejudge-preview")
	b.Click("Apply")
	b.Click("This problem's rejudges")
	b.Audit("rejudges")

	b.SignIn("ada", webtest.Password, result)
	b.See("Rejudged · ", "Reason: Added a <large> test")
	b.Audit("rejudged-result")

	b.SignIn("teacher", webtest.Password, "/audit")
	b.See("applied: 1 of 1 results changed", "Version 2")
	b.Audit("audit-log")
	b.DisableJavaScript()
	b.Visit(result)
	b.Click("See the rejudge")
	b.Click("Undo")
	b.See("1 of 1 result restored")
	b.Visit(result)
	b.See("A rejudge was undone")
}
