package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/paging"
)

func (s server) ListAuditEntries(c echo.Context, params oapi.ListAuditEntriesParams) error {
	filter := audit.Filter{Area: audit.Area(params.Area), Actor: params.Actor, User: params.User, Problem: params.Problem}
	page, err := s.app.Audit.List(ctx(c), actor(c), filter, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	items := paging.Map(page.Items, func(e audit.Entry) oapi.AuditEntry {
		return oapi.AuditEntry{
			ID: e.ID, At: e.At, Actor: orNull(e.Actor), Area: string(e.Area), Action: e.Action, Summary: e.Summary,
			User: e.User, Problem: e.Problem, Submission: e.Submission, Rejudge: e.Rejudge,
		}
	})
	return c.JSON(http.StatusOK, oapi.AuditEntryList{Items: items, Next: orNull(page.Next)})
}
