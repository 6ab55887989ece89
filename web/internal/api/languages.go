package api

import (
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/paging"
)

// preparingWait spares a script that asks right after a start from a list that is still filling.
const preparingWait = 30 * time.Second

func (s server) ListLanguages(c echo.Context, params oapi.ListLanguagesParams) error {
	request := paging.Request{Limit: params.Limit, Cursor: params.Cursor}
	after, err := request.Key()
	if err != nil {
		return err
	}
	wait := preparingWait
	if c.QueryParam("wait") != "" {
		wait = waitOf(params.Wait)
	}
	list, err := s.app.Languages.Await(ctx(c), actor(c).ForOwnWork(), wait)
	if err != nil {
		return err
	}
	unseen := languages.List{Items: list.Items[1+slices.IndexFunc(list.Items, func(l languages.Language) bool { return l.ID == after }):]}
	page := paging.Cut(request, unseen.Offered(), func(l languages.Language) string { return l.ID })
	others := slices.DeleteFunc(list.Items, func(l languages.Language) bool { return l.State == languages.Offered })
	return c.JSON(http.StatusOK, oapi.LanguageList{
		Items: paging.Map(page.Items, languageJSON), Next: orNull(page.Next),
		Others: paging.Map(others, languageJSON), JudgingOff: list.Off, Remedy: list.Remedy,
	})
}

func languageJSON(l languages.Language) oapi.Language {
	return oapi.Language{
		ID: l.ID, Name: l.Name, Version: l.Version, Extensions: l.Extensions, Functions: l.Functions,
		State: string(l.State), Problem: l.Problem,
	}
}
