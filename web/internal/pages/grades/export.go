package grades

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func exportPath(course, format, assignment string) string {
	return site.WithQuery(courseui.Path(course)+"/export", url.Values{"format": {format}, "assignment": {assignment}})
}

// showExport says what a file for an LMS would lack or stumble on, and asks what to do about it.
func (h handlers) showExport(c echo.Context, form ui.Form) error {
	options := gradebook.ExportOptions{Format: c.QueryParam("format"), Assignment: c.QueryParam("assignment")}
	plan, err := h.use.PlanExport(c.Request().Context(), site.Actor(c), c.Param("slug"), options)
	if err != nil {
		return err
	}
	// Extra credit may lie in an assignment that only another choice brings in.
	complete := plan
	if plan.Format.ForLMS {
		options.Ungraded = gradebook.UngradedEmpty
		if complete, err = h.use.PlanExport(c.Request().Context(), site.Actor(c), c.Param("slug"), options); err != nil {
			return err
		}
	}
	form.Values = c.QueryParams()
	form.Values.Set("ungraded", cmp.Or(form.Values.Get("ungraded"), gradebook.UngradedOmit))
	if complete.Refusal == nil {
		form.Values.Set("extra_credit", cmp.Or(form.Values.Get("extra_credit"), gradebook.ExtraKeep))
	}
	return site.Render(c, "Export for "+plan.Format.Label, ui.Medium, exportPage(plan, complete, form))
}

func (h handlers) download(c echo.Context) error {
	file, err := h.use.Export(c.Request().Context(), site.Actor(c), c.Param("slug"), gradebook.ExportOptions{
		Format: c.QueryParam("format"), Assignment: c.QueryParam("assignment"), Ungraded: c.QueryParam("ungraded"), ExtraCredit: c.QueryParam("extra_credit"),
	})
	if err != nil && fault.From(err).Code == fault.Invalid {
		return site.Refuse(c, err, h.showExport)
	}
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, file.Disposition)
	return c.Blob(http.StatusOK, gradebook.FileType, file.Content)
}
