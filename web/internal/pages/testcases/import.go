package testcases

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// These carry a file back to the server, so that it keeps nothing in between: a previewed one to its confirmation,
// and a refused one to the next try, since a browser does not fill in a file field again.
const (
	previewedField = "previewed"
	keptField      = "kept"
)

type importView struct {
	actor    access.Actor
	version  catalog.Version
	form     ui.Form
	badLines []fault.Detail
	kind     kinds.TypedInputs
	examples []problemui.Example
	kept     []byte
}

func (h handlers) showImport(c echo.Context, form ui.Form) error {
	return h.renderImport(c, importView{form: form})
}

func (h handlers) renderImport(c echo.Context, view importView) (err error) {
	ctx := c.Request().Context()
	view.actor = site.Actor(c)
	if view.version, err = h.catalog.Testable(ctx, view.actor, c.Param("slug")); err != nil {
		return err
	}
	if view.kind, err = typedKind(view.version); err != nil {
		return err
	}
	tests, err := h.catalog.ListTests(ctx, view.actor, view.version.Slug, paging.Request{})
	if err != nil {
		return err
	}
	view.examples = examples(view.kind, view.version.Problem, tests.Items)
	return site.Render(c, "Import: "+view.version.Title, ui.Wide, importPage(view))
}

func (h handlers) importTests(c echo.Context) error {
	file, err := readImport(c)
	if err != nil {
		return site.Refuse(c, err, h.showImport)
	}
	imported, err := h.catalog.ImportTests(c.Request().Context(), site.Actor(c), c.Param("slug"), file)
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			view := importView{form: form, badLines: slices.DeleteFunc(fault.From(err).Details, func(d fault.Detail) bool { return d.Line == 0 })}
			if len(form.Errors) > 0 && len(view.badLines) == 0 && strings.TrimSpace(c.FormValue("text")) == "" {
				view.kept = file.Data // a choice on the page can mend it
			}
			return h.renderImport(c, view)
		})
	}
	if file.DryRun {
		return site.Render(c, "Preview: "+imported.Version.Title, ui.Wide, previewPage(site.Actor(c), imported, file))
	}
	message := "Imported " + ui.Count(imported.Added, "test") + "."
	if repeats := len(imported.Rows) - imported.Added; repeats > 0 {
		message += fmt.Sprintf(" Skipped %s.", ui.Count(repeats, "duplicate"))
	}
	return h.backToList(c, message)
}

// readImport takes the previewed data if this is a confirmation, and else the upload or the paste.
func readImport(c echo.Context) (file catalog.Import, err error) {
	file.Visible, file.Group, file.Encoding = c.FormValue("visible") != "", c.FormValue("group"), c.FormValue("encoding")
	if previewed := c.FormValue(previewedField); previewed != "" {
		file.Data, err = carried(previewed)
		return file, err
	}
	file.DryRun = true
	pasted := c.FormValue("text")
	hasPaste := strings.TrimSpace(pasted) != ""
	upload, _, err := c.Request().FormFile("file")
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		switch kept := c.FormValue(keptField); {
		case hasPaste:
			file.Data, file.Encoding = []byte(pasted), "" // a browser sends UTF-8
			return file, nil
		case kept != "":
			file.Data, err = carried(kept)
			return file, err
		}
		return file, fault.Field("text", "paste some tests, or choose a file")
	}
	if err != nil {
		return file, err
	}
	defer func() { _ = upload.Close() }() // it is in memory
	if hasPaste {
		return file, fault.Field("text", "you both pasted tests and chose a file: to import the file, empty this box")
	}
	file.Data, err = io.ReadAll(upload)
	return file, err
}

func carried(encoded string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, fault.New(fault.Invalid, "the previewed file came back damaged: choose it again")
	}
	return data, nil
}
