package site

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/ui"
)

const nonceField = "nonce"

// OnceField goes into a form that a double click must not send twice.
func OnceField() templ.Component { return ui.Hidden(nonceField, rand.Text()) }

// IdempotencyKey is the same for two sendings of one form with a OnceField. It covers what was typed too, so that
// going back, changing an answer and sending again is a new submission and not a conflict.
func IdempotencyKey(c echo.Context) string {
	form := c.Request().PostForm
	if form.Get(nonceField) == "" {
		return ""
	}
	return fmt.Sprintf("form-%x", sha256.Sum256([]byte(form.Encode())))
}
