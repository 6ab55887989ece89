package coding

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// SendEvent lets another area answer an element with data-live: "progress" fills it, and "verdict" reloads the page.
func SendEvent(c echo.Context, name string, content templ.Component) error {
	return sendEvent(c, name, content)
}
