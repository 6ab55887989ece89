package api

import (
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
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
	submission, err := s.submit(c, body, params)
	if err == nil && submission.Kind == submissions.KindCode && submission.Status == submissions.Done {
		// A repeated request must show no more than a GET would.
		notice := submission.Notice
		submission, err = s.app.Submissions.Get(ctx(c), actor(c).ForOwnWork(), submission.ID)
		submission.Notice = notice
	}
	if err == nil {
		submission, err = s.app.Submissions.Await(ctx(c), actor(c).ForOwnWork(), submission, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return created(c, "/submissions/"+submission.ID.String(), submissionJSON(submission))
}

func (s server) submit(c echo.Context, body oapi.NewSubmission, params oapi.CreateSubmissionParams) (submissions.Submission, error) {
	key := params.IdempotencyKey
	isCode := body.Language != "" || body.Source != nil || body.SourceBase64 != nil || body.Files != nil
	isAnswer := body.Input != nil || body.Answer != nil
	isSheet := body.Sheet != uuid.Nil || body.Answers != nil
	target := submissions.Target{Course: body.Course, Assignment: body.Assignment}
	switch {
	case body.Problem != "" && isCode && !isAnswer && !isSheet:
		code, encoding, err := sentCode(body.Source, body.SourceBase64, body.Files, params.Encoding)
		if err != nil {
			return submissions.Submission{}, err
		}
		return s.app.Submissions.SubmitCode(ctx(c), actor(c), submissions.Code{
			Problem: body.Problem, Language: body.Language, Files: code, Encoding: encoding, IdempotencyKey: key, For: target,
		})
	case body.Problem != "" && !isCode && !isSheet:
		return s.app.Submissions.SubmitAnswer(ctx(c), actor(c), submissions.Answer{
			Problem: body.Problem, Input: given(body.Input), Answer: given(body.Answer), IdempotencyKey: key, For: target,
		})
	case body.Sheet != uuid.Nil && body.Problem == "" && !isCode && !isAnswer:
		return s.app.Submissions.SubmitSheet(ctx(c), actor(c), submissions.SheetAnswers{
			Sheet: body.Sheet, Answers: paging.Map(body.Answers, given), IdempotencyKey: key, For: target,
		})
	}
	return submissions.Submission{}, fault.New(fault.Invalid,
		"give either problem, language and source or files; or problem, input and answer; or sheet and answers; and no field of another kind")
}

func (s server) GetSubmission(c echo.Context, id uuid.UUID, params oapi.GetSubmissionParams) error {
	submission, err := s.app.Submissions.Get(ctx(c), actor(c).ForOwnWork(), id)
	if err == nil {
		submission, err = s.app.Submissions.Await(ctx(c), actor(c).ForOwnWork(), submission, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, submissionJSON(submission))
}

func (s server) RetrySubmission(c echo.Context, id uuid.UUID, params oapi.RetrySubmissionParams) error {
	submission, err := s.app.Submissions.RetryJudgeError(ctx(c), actor(c), id)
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
	filter.Course, filter.Assignment = params.Course, params.Assignment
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
