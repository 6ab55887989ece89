package pages_test

import (
	"strings"
	"testing"

	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

func TestCounterexampleInBrowser(t *testing.T) {
	t.Parallel()
	const slug, tryIt = "predict-the-winner", "Try this input in Run"
	site := webtest.Start(t)
	judge := site.StartWorker(t, "python")
	ada := site.AddUser(t, "ada", access.Student)
	right := program(t, "winner_memo.py")
	wrong := strings.Replace(right, ">= 0", "> 0", 1)

	b := openAs(t, site, "ada", "/problems/"+slug)
	b.PasteCode(wrong)
	b.Toggle("#submit-code")
	b.Await(tryIt)
	b.See("The smallest failing input", "You treat a tie as a loss")
	b.Audit("editor-counterexample")
	b.PasteCode(right)
	b.Click(tryIt)
	b.Await("Press Run")
	if got := b.Code(); got != right {
		t.Fatalf("the draft became %q", got)
	}
	b.Toggle("#run")
	b.Await("1 of 1 match the reference")

	// With the setting off at the verdict and no worker afterwards, the page is sure to open on a search.
	ctx := t.Context()
	must(t, site.App.Counterexamples.SetEnabled(ctx, access.Operator, slug, false))
	submission, err := site.App.Submissions.SubmitCode(ctx, ada.Actor, submissions.Code{Problem: slug, Language: "python", Files: problems.OneSource(wrong)})
	must(t, err)
	b.Visit("/submissions/" + submission.ID.String())
	b.Await("Wrong answer")
	judge.Stop()
	must(t, site.App.Counterexamples.SetEnabled(ctx, access.Operator, slug, true))
	b.Reload()
	b.See("Looking for the smallest failing input")
	site.StartWorker(t, "python")
	b.Await(tryIt)
	b.Audit("result-counterexample")
	b.Click(tryIt)
	b.Await("in place of your draft")
	b.Toggle("#run")
	b.Await("0 of 1 match the reference")
}
