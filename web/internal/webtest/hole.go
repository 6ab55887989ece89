package webtest

import (
	"embed"
	"testing"
	"time"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

// Winner is the problem that MakeHole and SubmitWinner are about.
const Winner = "predict-the-winner"

//go:embed testdata/*.py
var winnerPrograms embed.FS

// MakeHole removes the tests of Winner that catch a program which treats a tie as a loss.
func (s *Site) MakeHole(t testing.TB) {
	t.Helper()
	definition, _ := builtin.Find(Winner)
	list, err := s.App.Catalog.ListTests(t.Context(), access.Operator, Winner, paging.Request{Limit: 500})
	must(t, err)
	for _, mistake := range definition.Mistakes {
		if mistake.ID != "tie-loses" {
			continue
		}
		for _, test := range list.Items {
			if mistake.Solve(test.Input) != test.Expected {
				must(t, s.App.Catalog.RemoveTest(t.Context(), access.Operator, Winner, test.ID))
			}
		}
	}
}

// SubmitWinner submits one of testdata's programs to Winner, and waits for the verdict that it must get.
func (s *Site) SubmitWinner(t testing.TB, user User, program string, want judge.Verdict) submissions.Submission {
	t.Helper()
	source, err := winnerPrograms.ReadFile("testdata/" + program + ".py")
	must(t, err)
	submission, err := s.App.Submissions.SubmitCode(t.Context(), user.Actor, submissions.Code{Problem: Winner, Language: "python", Files: problems.OneSource(source)})
	must(t, err)
	submission, err = s.App.Submissions.Await(t.Context(), user.Actor, submission, time.Minute)
	must(t, err)
	if submission.Verdict != want {
		t.Fatalf("%s is %q, want %q", program, submission.Verdict, want)
	}
	return submission
}
