package api

import (
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func (s server) CreateSubmission(c echo.Context, params oapi.CreateSubmissionParams) error {
	body, err := readJSON[oapi.NewSubmission](c)
	if err != nil {
		return err
	}
	submission, err := s.submit(c, body, params.IdempotencyKey)
	if err == nil {
		submission, err = s.app.Submissions.Await(ctx(c), actor(c), submission, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return created(c, "/submissions/"+submission.ID.String(), submissionJSON(submission))
}

func (s server) submit(c echo.Context, body oapi.NewSubmission, key string) (submissions.Submission, error) {
	switch {
	case body.Problem != "" && body.Sheet == uuid.Nil && body.Answers == nil:
		return s.app.Submissions.SubmitAnswer(ctx(c), actor(c), submissions.Answer{
			Problem: body.Problem, Input: given(body.Input), Answer: given(body.Answer), IdempotencyKey: key,
		})
	case body.Sheet != uuid.Nil && body.Problem == "" && body.Input == nil && body.Answer == nil:
		return s.app.Submissions.SubmitSheet(ctx(c), actor(c), submissions.SheetAnswers{
			Sheet: body.Sheet, Answers: paging.Map(body.Answers, given), IdempotencyKey: key,
		})
	}
	return submissions.Submission{}, fault.New(fault.Invalid,
		"give either problem, input and answer, or sheet and answers, and no field of the other kind")
}

func (s server) GetSubmission(c echo.Context, id uuid.UUID, params oapi.GetSubmissionParams) error {
	submission, err := s.app.Submissions.Get(ctx(c), actor(c), id)
	if err == nil {
		submission, err = s.app.Submissions.Await(ctx(c), actor(c), submission, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, submissionJSON(submission))
}

func (s server) ListSubmissions(c echo.Context, params oapi.ListSubmissionsParams) error {
	filter := submissions.Filter{Problem: params.Problem, User: params.User, Verdict: judge.Verdict(params.Verdict)}
	page, err := s.app.Submissions.List(ctx(c), actor(c), filter, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	items := paging.Map(page.Items, func(summary submissions.Summary) oapi.Submission {
		return submissionJSON(submissions.Submission{Summary: summary})
	})
	return c.JSON(http.StatusOK, oapi.SubmissionList{Items: items, Next: orNull(page.Next)})
}

const maxWait = time.Minute

func waitOf(seconds float64) time.Duration {
	return time.Duration(min(seconds, maxWait.Seconds()) * float64(time.Second))
}

func submissionJSON(s submissions.Submission) oapi.Submission {
	return oapi.Submission{
		ID: s.ID, Problem: s.Problem, ProblemVersion: s.ProblemVersion, User: s.Username,
		Kind: string(s.Kind), Sheet: s.SheetID, Language: orNull(s.Language), CreatedAt: s.CreatedAt,
		Status: oapi.Status(s.Status), Verdict: orNull(oapi.Verdict(s.Verdict)),
		Score: s.Score, Passed: s.Passed, Total: s.Total, TimeMs: s.TimeMS, MemoryKb: s.MemoryKB,
		Tests: paging.Map(s.Tests, func(test submissions.TestResult) oapi.TestResult {
			return resultJSON(s.Version.Signature, test)
		}),
	}
}

func resultJSON(signature problems.Signature, test submissions.TestResult) oapi.TestResult {
	result := oapi.TestResult{Verdict: oapi.Verdict(test.Verdict), TimeMs: test.TimeMS, MemoryKb: test.MemoryKB}
	if test.Input != nil {
		result.Input = signature.EncodeInput(test.Input)
		result.Expected, result.Actual = problems.Encode(test.Expected), problems.Encode(test.Actual)
	}
	if test.Explanation != nil {
		result.Explanation = test.Explanation.Text()
	}
	return result
}
