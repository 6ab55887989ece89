package site

import (
	"crypto/sha256"
	"fmt"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/ui"
)

// IdempotencyKey is the same for two sendings of one form. It covers what was typed too, so that going back,
// changing an answer and sending again is a new submission and not a conflict.
func IdempotencyKey(c echo.Context) string {
	form := c.Request().PostForm
	if form.Get(ui.NonceField) == "" {
		return ""
	}
	return fmt.Sprintf("form-%x", sha256.Sum256([]byte(form.Encode())))
}
