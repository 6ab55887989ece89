package practice

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) drawSheet(c echo.Context) error {
	sheet, err := h.submissions.CreateSheet(c.Request().Context(), site.Actor(c), c.Param("slug"),
		submissions.NewSheet{From: c.FormValue("from")})
	if err != nil {
		return err
	}
	return site.Redirect(c, "/sheets/"+sheet.ID.String(), "")
}

// byHandPath is where a problem's sheets are drawn: in an assignment, or outside any.
func byHandPath(target submissions.Target, slug string) string {
	if target.IsPractice() {
		return handin.Path(target, slug) + "/answer"
	}
	return handin.Path(target, slug)
}

func (h handlers) sheet(c echo.Context) (submissions.Sheet, error) {
	id, err := site.ID(c, "sheet")
	if err != nil {
		return submissions.Sheet{}, err
	}
	return h.submissions.GetSheet(c.Request().Context(), site.Actor(c), id)
}

func (h handlers) showSheet(c echo.Context, form ui.Form) error {
	sheet, err := h.sheet(c)
	if err != nil {
		return err
	}
	if sheet.SubmissionID != nil {
		return site.Redirect(c, ui.SubmissionPath(*sheet.SubmissionID), "A sheet is graded once. These are the answers that you handed in first.")
	}
	kind, ok := kinds.ByHand(sheet.Version.Problem)
	if !ok {
		return fault.New(fault.NotFound, "this problem has no sheets")
	}
	return site.Render(c, "Sheet: "+sheet.Version.Title, ui.Wide, sheetPage(sheet, kind, form))
}

func (h handlers) submitSheet(c echo.Context) error {
	sheet, err := h.sheet(c)
	if err != nil {
		return err
	}
	input := submissions.SheetAnswers{Sheet: sheet.ID, IdempotencyKey: site.IdempotencyKey(c)}
	for i := range sheet.Questions {
		input.Answers = append(input.Answers, catalog.Given{Text: c.FormValue(submissions.AnswerField(i))})
	}
	submission, err := h.submissions.SubmitSheet(c.Request().Context(), site.Actor(c), input)
	if err != nil {
		return site.Refuse(c, err, h.showSheet)
	}
	return site.Redirect(c, ui.SubmissionPath(submission.ID), handin.Flash(submission))
}
