package rejudges_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/app/submissions"
)

func TestACorrectedReferenceRegradesTheAnswersThatStillFit(t *testing.T) {
	t.Parallel()
	s, slug := newFixture(t), "double"
	s.StartWorker(t, "python")
	read := func(name string) (p problems.Problem) {
		must(0, json.Unmarshal(must(os.ReadFile("testdata/"+name)), &p))
		return p
	}
	publish := func() {
		must(0, must(s.App.Catalog.AwaitPublication(s.ctx, must(s.App.Catalog.Publish(s.ctx, s.teacher, slug)), time.Minute)).Refusal())
	}
	must(s.App.Catalog.CreateProblem(s.ctx, s.teacher, slug, read("squares.json")))
	for i, n := range []string{"0", "1", "5"} {
		must(s.App.Catalog.AddTest(s.ctx, s.teacher, slug, catalog.NewTest{Input: catalog.Given{Text: n}, Visible: i == 0}))
	}
	s.refusal(fault.Conflict, "publish it first")(s.StartProblem(s.ctx, s.teacher, slug, "", "why"))
	publish()
	answer := func(n, value string) uuid.UUID {
		return must(s.App.Submissions.SubmitAnswer(s.ctx, s.ada, submissions.Answer{
			Problem: slug, Input: catalog.Given{Text: n}, Answer: catalog.Given{Text: value},
		})).ID
	}
	doubled, squared, both, tooLarge, disallowed := answer("3", "6"), answer("3", "9"), answer("2", "4"), answer("90", "8100"), answer("13", "169")
	latest := must(s.App.Catalog.Current(s.ctx, access.Operator, slug))
	must(s.App.Catalog.EditProblem(s.ctx, s.teacher, slug, latest.Number, read("doubles.json")))
	publish()

	id := must(s.StartProblem(s.ctx, s.teacher, slug, "", "the reference squared")).ID
	s.wantRejudge(id, rejudges.Ready, counts{rejudges.Raised: 1, rejudges.Lowered: 1, rejudges.Unchanged: 1, rejudges.Unfit: 2})
	must(s.Apply(s.ctx, s.teacher, id, false))
	s.wantResults(map[uuid.UUID]result{
		doubled: accepted, squared: {Verdict: judge.WrongAnswer}, both: accepted, tooLarge: accepted, disallowed: accepted,
	})
	if got := signatures.Format(s.read(squared).Tests[0].Expected); got != "6" {
		t.Errorf("the student is told to expect %s", got)
	}
}
