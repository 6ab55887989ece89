package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

func (s server) CreateProblem(c echo.Context) error {
	body, problem, err := readDefinition(c)
	if err != nil {
		return err
	}
	draft, err := s.app.Catalog.CreateProblemIn(ctx(c), actor(c), body.Course, body.Slug, problem)
	return createdDraft(c, draft, err)
}

func (s server) CopyProblem(c echo.Context, slug string) error {
	body, err := readJSON[oapi.ProblemCopy](c)
	if err != nil {
		return err
	}
	draft, err := s.app.Catalog.CopyProblem(ctx(c), actor(c), slug, body.Slug, body.Title)
	return createdDraft(c, draft, err)
}

func createdDraft(c echo.Context, draft catalog.Definition, err error) error {
	if err != nil {
		return err
	}
	return created(c, "/problems/"+draft.Slug, definitionJSON(draft))
}

func (s server) GetDefinition(c echo.Context, slug string) error {
	definition, err := s.app.Catalog.GetDefinition(ctx(c), actor(c), slug)
	return sendDefinition(c, definition, err)
}

func (s server) EditProblem(c echo.Context, slug string) error {
	body, problem, err := readDefinition(c)
	if err != nil {
		return err
	}
	if body.Slug != "" && body.Slug != slug {
		return fault.Field("slug", "slug cannot be changed: copy the problem instead")
	}
	if body.Course != "" {
		present, err := s.app.Catalog.Taught(ctx(c), actor(c), access.Teach, slug)
		if err != nil {
			return err
		}
		if body.Course != present.Standing.Course {
			return fault.Field("course", "an edit does not change course: use PUT /problems/%s/course", slug)
		}
	}
	definition, err := s.app.Catalog.EditProblem(ctx(c), actor(c), slug, body.Version, problem)
	return sendDefinition(c, definition, err)
}

func (s server) SetProblemCourse(c echo.Context, slug string) error {
	body, err := readJSON[oapi.ProblemCourse](c)
	if err != nil {
		return err
	}
	if body.Course == nil {
		return fault.Field("course", `course is missing: give a course's slug, or "" for the whole site`)
	}
	definition, err := s.app.Catalog.SetCourse(ctx(c), actor(c), slug, *body.Course)
	return sendDefinition(c, definition, err)
}

func (s server) UnpublishProblem(c echo.Context, slug string) error {
	definition, err := s.app.Catalog.Unpublish(ctx(c), actor(c), slug)
	return sendDefinition(c, definition, err)
}

func sendDefinition(c echo.Context, definition catalog.Definition, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, definitionJSON(definition))
}

func (s server) DiscardDraft(c echo.Context, slug string) error {
	if err := s.app.Catalog.DiscardDraft(ctx(c), actor(c), slug); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) DiscardChanges(c echo.Context, slug string) error {
	definition, err := s.app.Catalog.DiscardChanges(ctx(c), actor(c), slug)
	return sendDefinition(c, definition, err)
}

func (s server) RestoreProblemVersion(c echo.Context, slug string, number int) error {
	definition, err := s.app.Catalog.RestoreVersion(ctx(c), actor(c), slug, number)
	return sendDefinition(c, definition, err)
}

func (s server) DropUnfitTests(c echo.Context, slug string) error {
	if err := s.app.Catalog.DropUnfitTests(ctx(c), actor(c), slug); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) ListDrafts(c echo.Context, params oapi.ListDraftsParams) error {
	page, err := s.app.Catalog.ListDrafts(ctx(c), actor(c), paging.Request(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.DefinitionList{Items: paging.Map(page.Items, definitionJSON), Next: orNull(page.Next)})
}

func (s server) ListProblemVersions(c echo.Context, slug string, params oapi.ListProblemVersionsParams) error {
	page, err := s.app.Catalog.ListVersions(ctx(c), actor(c), slug, paging.Request(params))
	if err != nil {
		return err
	}
	items := paging.Map(page.Items, func(v catalog.VersionNote) oapi.ProblemVersion {
		return oapi.ProblemVersion{Version: v.Number, Note: v.Note, Author: v.Author, CreatedAt: v.CreatedAt, Published: v.Published}
	})
	return c.JSON(http.StatusOK, oapi.ProblemVersionList{Items: items, Next: orNull(page.Next)})
}
