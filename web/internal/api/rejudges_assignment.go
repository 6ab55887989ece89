package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func (s server) RejudgeAssignment(c echo.Context, course, assignment, problem string, params oapi.RejudgeAssignmentParams) error {
	body, err := readJSON[oapi.NewSubmissionRejudge](c)
	if err != nil {
		return err
	}
	rejudge, err := s.app.Rejudges.StartAssignment(ctx(c), actor(c), submissions.Target{Course: course, Assignment: assignment}, problem, body.Reason)
	if err != nil {
		return err
	}
	return s.rejudgeStarted(c, rejudge, params.Wait)
}

func (s server) ListAssignmentRejudges(c echo.Context, course, assignment, problem string, params oapi.ListAssignmentRejudgesParams) error {
	target := submissions.Target{Course: course, Assignment: assignment}
	page, err := s.app.Rejudges.ListAssignment(ctx(c), actor(c), target, problem, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.RejudgeList{Items: paging.Map(page.Items, rejudgeJSON), Next: orNull(page.Next)})
}

func (s server) ListRejudgeGrades(c echo.Context, id uuid.UUID, params oapi.ListRejudgeGradesParams) error {
	changes, err := s.app.Rejudges.GradeChanges(ctx(c), actor(c), id, params.NeverLower)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.GradeChangeList{Items: paging.Map(changes, func(change gradebook.Change) oapi.GradeChange {
		return oapi.GradeChange{User: change.Username, From: change.From.Float(), To: change.To.Float(), Overridden: change.Overridden}
	})})
}
