package api

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
)

func (s server) GetGradebook(c echo.Context, slug string, params oapi.GetGradebookParams) error {
	if params.Format != "" && params.Format != "json" {
		file, err := s.app.Gradebook.Export(ctx(c), actor(c), slug, gradebook.ExportOptions(params))
		if err != nil {
			return err
		}
		c.Response().Header().Set(echo.HeaderContentDisposition, file.Disposition)
		if len(file.LeftOut) > 0 {
			c.Response().Header().Set("Gavel-Left-Out", strings.Join(file.LeftOut, ", "))
		}
		for _, warning := range file.Warnings {
			c.Response().Header().Add("Gavel-Warning", warning)
		}
		return c.Blob(http.StatusOK, gradebook.FileType, file.Content)
	}
	book, err := s.app.Gradebook.Book(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, gradebookJSON(book))
}

func (s server) PreviewExport(c echo.Context, slug string, params oapi.PreviewExportParams) error {
	plan, err := s.app.Gradebook.PlanExport(ctx(c), actor(c), slug, gradebook.ExportOptions(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, exportPreviewJSON(plan))
}

func (s server) GetStudentGrades(c echo.Context, slug, username string) error {
	book, err := s.app.Gradebook.Report(ctx(c), actor(c), slug, username)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, studentGradesJSON(book.Rows[0], book.Possible(), workedGradeJSON))
}

func (s server) GetGrade(c echo.Context, slug, username, assignment string) error {
	detail, err := s.app.Gradebook.Detail(ctx(c), actor(c), slug, username, assignment)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, gradeDetailJSON(detail))
}

func (s server) SetGradeOverride(c echo.Context, slug, username, assignment string) error {
	body, err := readJSON[oapi.NewGradeOverride](c)
	if err != nil {
		return err
	}
	if body.Points == nil {
		return fault.Field("points", "points is required")
	}
	detail, err := s.app.Gradebook.SetOverride(ctx(c), actor(c), slug, username, assignment, gradebook.NewOverride{Points: *body.Points, Reason: body.Reason})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, gradeDetailJSON(detail))
}

func (s server) RemoveGradeOverride(c echo.Context, slug, username, assignment string) error {
	if _, err := s.app.Gradebook.RemoveOverride(ctx(c), actor(c), slug, username, assignment, nil); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) GetAgenda(c echo.Context) error {
	agenda, err := s.app.Gradebook.Agenda(ctx(c), actor(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, agendaJSON(agenda))
}
