package api

import (
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const actorKey = "api.actor"

// authenticate reads only the bearer token. With no cookie to ride on, another site cannot forge a request.
func (s server) authenticate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		credentials := strings.Fields(c.Request().Header.Get(echo.HeaderAuthorization))
		if len(credentials) != 2 || !strings.EqualFold(credentials[0], "Bearer") {
			return fault.New(fault.Unauthenticated, `send a token in the header "Authorization: Bearer TOKEN"`)
		}
		who, err := s.app.Accounts.TokenActor(ctx(c), credentials[1])
		if err != nil {
			return err
		}
		c.Set(actorKey, who)
		c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
		return next(c)
	}
}

func actor(c echo.Context) access.Actor {
	who, _ := c.Get(actorKey).(access.Actor)
	return who
}
