package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/paging"
)

func (s server) CreateToken(c echo.Context, username string) error {
	body, err := readJSON[oapi.NewToken](c)
	if err != nil {
		return err
	}
	input := accounts.NewToken{Name: body.Name, ExpiresAt: body.ExpiresAt}
	if body.Scopes != nil {
		input.Scopes = paging.Map(body.Scopes, func(scope oapi.Scope) access.Scope { return access.Scope(scope) })
	}
	token, err := s.app.Accounts.CreateToken(ctx(c), actor(c), username, input)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, tokenJSON(token))
}

func (s server) ListTokens(c echo.Context, username string, params oapi.ListTokensParams) error {
	page, err := s.app.Accounts.ListTokens(ctx(c), actor(c), username, paging.Request(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.TokenList{Items: paging.Map(page.Items, tokenJSON), Next: orNull(page.Next)})
}

func (s server) RevokeToken(c echo.Context, username string, id uuid.UUID) error {
	if err := s.app.Accounts.RevokeToken(ctx(c), actor(c), username, id); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func tokenJSON(token accounts.Token) oapi.Token {
	return oapi.Token{
		ID: token.ID, Name: token.Name, Token: token.Secret,
		Scopes:    paging.Map(token.Scopes, func(scope access.Scope) oapi.Scope { return oapi.Scope(scope) }),
		CreatedAt: token.CreatedAt, ExpiresAt: token.ExpiresAt, LastUsedAt: token.LastUsedAt,
	}
}
