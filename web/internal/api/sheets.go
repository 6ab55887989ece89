package api

import (
	"cmp"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/problems/signatures"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func (s server) CreateSheet(c echo.Context, slug string) error {
	body, err := readJSON[oapi.NewSheet](c)
	if err != nil {
		return err
	}
	input := submissions.NewSheet{From: string(body.From), For: submissions.Target{Course: body.Course, Assignment: body.Assignment}}
	if body.Count != nil {
		// To the use case, zero means that no count was given.
		if input.Count = *body.Count; input.Count == 0 {
			return fault.Field("count", "count must be at least 1")
		}
	}
	sheet, err := s.app.Submissions.CreateSheet(ctx(c), actor(c), slug, input)
	if err != nil {
		return err
	}
	return created(c, "/sheets/"+sheet.ID.String(), sheetJSON(sheet))
}

func (s server) GetSheet(c echo.Context, id uuid.UUID) error {
	sheet, err := s.app.Submissions.GetSheet(ctx(c), actor(c), id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, sheetJSON(sheet))
}

func sheetJSON(sheet submissions.Sheet) oapi.Sheet {
	var notice string
	if sheet.SubmissionID == nil {
		notice = cmp.Or(sheet.Withdrawn, sheet.Placement.Notice())
	}
	return oapi.Sheet{
		ID: sheet.ID, Problem: sheet.Version.Slug, From: oapi.SheetOrigin(sheet.From), Submission: sheet.SubmissionID,
		Course: sheet.For.Course, Assignment: sheet.For.Assignment, Notice: notice,
		Questions: paging.Map(sheet.Questions, func(input signatures.Input) oapi.Question {
			return oapi.Question{Input: sheet.Version.Signature.EncodeInput(input)}
		}),
	}
}
