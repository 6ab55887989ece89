package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/assignments"
)

func (s server) CreateExtensions(c echo.Context, course, slug string, params oapi.CreateExtensionsParams) error {
	body, err := readJSON[oapi.NewExtensions](c)
	if err != nil {
		return err
	}
	preview := effectPreview{dryRun: params.DryRun}
	students, err := s.app.Assignments.Extend(ctx(c), actor(c), course, slug, assignments.Extension{
		Usernames: body.Users, DueAt: body.DueAt, Reason: body.Reason, Guard: assignments.Guard{Review: preview.review},
	})
	if err := preview.failure(err); err != nil {
		return err
	}
	if params.DryRun {
		return c.JSON(http.StatusOK, preview.json())
	}
	return c.JSON(http.StatusCreated, extensionsJSON(students))
}

func (s server) ListExtensions(c echo.Context, course, slug string) error {
	_, students, err := s.app.Assignments.Students(ctx(c), actor(c), course, slug)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, extensionsJSON(students))
}

func (s server) DeleteExtension(c echo.Context, course, slug, username string, params oapi.DeleteExtensionParams) error {
	preview := effectPreview{dryRun: params.DryRun}
	return preview.sendDeleted(c, s.app.Assignments.RemoveExtension(ctx(c), actor(c), course, slug, username, assignments.Guard{Review: preview.review}))
}

func extensionsJSON(students []assignments.Student) oapi.ExtensionList {
	list := oapi.ExtensionList{Items: []oapi.Extension{}}
	for _, student := range students {
		if student.DueAt != nil {
			list.Items = append(list.Items, oapi.Extension{User: student.Username, DueAt: student.DueAt.UTC(), Reason: student.Reason})
		}
	}
	return list
}
