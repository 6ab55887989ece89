package assignment

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showList(c echo.Context) error {
	course, views, err := h.app.Assignments.List(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	return site.Render(c, course.Title, ui.Wide, listPage(course, views))
}

func (h handlers) showAssignment(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	v, err := h.app.Assignments.Get(ctx, actor, c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	pins, pinsErr := h.app.Assignments.Pins(ctx, v)
	grade, gradeErr := h.app.Gradebook.Standing(ctx, actor, v.Course.Slug, v.Slug)
	if err := cmp.Or(pinsErr, gradeErr); err != nil {
		return err
	}
	var students []assignments.Student
	if v.Exam && v.Course.Is(enrolment.Assistant) {
		if _, students, err = h.app.Assignments.Students(ctx, actor, v.Course.Slug, v.Slug); err != nil {
			return err
		}
	}
	return site.Render(c, v.Title, ui.Wide, assignmentPage(v, pins, grade, students))
}

func (h handlers) drawSheet(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	target, slug := handin.Params(c)
	sheet, err := h.app.Submissions.CreateSheet(ctx, actor, slug, submissions.NewSheet{For: target})
	if err != nil {
		return err
	}
	return site.Redirect(c, "/sheets/"+sheet.ID.String(), "")
}
