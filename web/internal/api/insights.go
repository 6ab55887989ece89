package api

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/problems/signatures"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/insights"
	"gavel/web/internal/app/paging"
)

func (s server) GetInsights(c echo.Context, slug string) error {
	class, err := s.app.Insights.Class(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	body := oapi.Insights{
		Problem: slug, ProblemVersion: class.Version.Number, Code: classResultsJSON(class.Code), ByHand: classResultsJSON(class.ByHand),
		Groups: paging.Map(class.Groups, mistakeGroupJSON), Scattered: class.Scattered, Unexplained: class.Unexplained,
		FailingTests: paging.Map(class.FailingTests, func(t insights.FailingTest) oapi.FailingTest {
			test := oapi.FailingTest{ID: t.ID, Name: t.Name, Visible: t.Visible, Submissions: t.Submissions, Students: t.Students}
			if t.Input != nil {
				test.Input = new(json.RawMessage(class.Version.Signature.EncodeInput(t.Input)))
			}
			return test
		}),
	}
	if class.Hunt != nil {
		body.Hunt = &class.Hunt.ID
	}
	return c.JSON(http.StatusOK, body)
}

func classResultsJSON(r insights.Results) oapi.ClassResults {
	return oapi.ClassResults{
		Submissions: r.Submissions, Students: r.Students, Solvers: r.Solvers,
		Verdicts: paging.Map(r.Verdicts, func(v insights.VerdictCount) oapi.VerdictCount {
			return oapi.VerdictCount{Verdict: oapi.Verdict(v.Verdict), Submissions: v.Submissions, Students: v.Students}
		}),
	}
}

func mistakeGroupJSON(g insights.Group) oapi.MistakeGroup {
	body := oapi.MistakeGroup{
		Mistake: orNull(g.Mistake), Hint: orNull(g.Hint),
		Submissions: g.Submissions, Students: g.Students, Unsolved: g.Unsolved, Newest: paging.Map(g.Newest, submissionLinkJSON),
	}
	if g.Input != nil {
		body.Input, body.Expected = new(json.RawMessage(g.Version.Signature.EncodeInput(g.Input))), new(json.RawMessage(signatures.Encode(g.Expected)))
	}
	return body
}

func submissionLinkJSON(w insights.Work) oapi.SubmissionLink {
	return oapi.SubmissionLink{ID: w.ID, User: w.Username}
}
