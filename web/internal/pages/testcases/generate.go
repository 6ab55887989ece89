package testcases

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) generate(c echo.Context) error {
	count, _ := strconv.Atoi(strings.TrimSpace(c.FormValue("count"))) // the use case refuses zero, and names the range
	generated, err := h.catalog.GenerateTests(c.Request().Context(), site.Actor(c), c.Param("slug"), count)
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error { return h.renderList(c, listView{generateForm: form}) })
	}
	message := "Generated " + ui.Count(generated.Added, "test") + "."
	if generated.Added < count {
		message += " Gavel found no other inputs that meet the constraints."
	}
	return h.backToList(c, message)
}
