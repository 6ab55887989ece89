package site

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

const noticeKey = "pages.notice"

// Announce puts a notice at the top of every page.
func Announce(text string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Set(noticeKey, text)
			return next(c)
		}
	}
}

func withNotice(c echo.Context, content templ.Component) templ.Component {
	if text, ok := c.Get(noticeKey).(string); ok {
		return templ.Join(siteNotice(text), content)
	}
	return content
}
