package testcases

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// previewedField carries a previewed file to its confirmation, so that the server keeps nothing in between.
const previewedField = "previewed"

func (h handlers) showImport(c echo.Context, form ui.Form) error { return h.renderImport(c, form, nil) }

func (h handlers) renderImport(c echo.Context, form ui.Form, badLines []fault.Detail) error {
	problem, err := h.catalog.GetProblem(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	return site.Render(c, "Import: "+problem.Title, ui.Wide, importPage(site.Actor(c), problem, form, badLines))
}

func (h handlers) importTests(c echo.Context) error {
	file, err := readImport(c)
	if err != nil {
		return site.Refuse(c, err, h.showImport)
	}
	imported, err := h.catalog.ImportTests(c.Request().Context(), site.Actor(c), c.Param("slug"), file)
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			return h.renderImport(c, form, fault.From(err).Details)
		})
	}
	if file.DryRun {
		return site.Render(c, "Preview: "+imported.Version.Title, ui.Wide, previewPage(site.Actor(c), imported, file))
	}
	message := "Imported " + ui.Count(imported.Added, "test") + "."
	if repeats := len(imported.Rows) - imported.Added; repeats > 0 {
		message += fmt.Sprintf(" Skipped %s.", ui.Count(repeats, "duplicate"))
	}
	return backToList(c, message)
}

// readImport takes the previewed data if this is a confirmation, and else the upload or the paste.
func readImport(c echo.Context) (file catalog.Import, err error) {
	file.Visible, file.Group = c.FormValue("visible") != "", c.FormValue("group")
	if previewed := c.FormValue(previewedField); previewed != "" {
		if file.Data, err = base64.StdEncoding.DecodeString(previewed); err != nil {
			return file, fault.New(fault.Invalid, "the previewed file came back damaged: choose it again")
		}
		return file, nil
	}
	file.DryRun = true
	pasted := c.FormValue("text")
	hasPaste := strings.TrimSpace(pasted) != ""
	upload, _, err := c.Request().FormFile("file")
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		if !hasPaste {
			return file, fault.Field("text", "paste some tests, or choose a file")
		}
		file.Data = []byte(pasted)
		return file, nil
	}
	if err != nil {
		return file, err
	}
	defer func() { _ = upload.Close() }() // it is in memory
	if hasPaste {
		return file, fault.Field("text", "there is both a paste and a file: empty this box to import the file")
	}
	file.Data, err = io.ReadAll(upload)
	return file, err
}
