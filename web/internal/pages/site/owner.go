package site

import "github.com/labstack/echo/v4"

// formOwner is what a form shown in answer to this request says of whose it is. A visitor's form has no owner.
func formOwner(c echo.Context) string {
	if actor := Actor(c); actor.Username != "" {
		return actor.ID.String()
	}
	return ""
}
