package course

import (
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// carriedField takes a file from page to page, so that the server keeps nothing before the confirmation.
const carriedField = "carried"

func (h handlers) showImport(c echo.Context, form ui.Form) error {
	return h.renderImport(c, form, courses.Import{}, nil)
}

func (h handlers) renderImport(c echo.Context, form ui.Form, file courses.Import, faults []fault.Detail) error {
	course, err := h.courses.ForImport(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	faults = slices.DeleteFunc(slices.Clone(faults), func(d fault.Detail) bool { return d.Line == 0 })
	return site.Render(c, "Import a roster: "+course.Title, ui.Wide, importPage(course, form, file, faults))
}

func (h handlers) importRoster(c echo.Context) error {
	file, err := readImport(c)
	if err != nil {
		return site.Refuse(c, err, h.showImport)
	}
	run := func() (courses.Imported, error) {
		return h.courses.ImportRoster(c.Request().Context(), site.Actor(c), c.Param("slug"), file)
	}
	imported, err := run()
	var warning string
	if err != nil && fault.From(err).Code == fault.Conflict {
		site.SetRefusalStatus(c, fault.From(err))
		warning, file.DryRun = site.Sentence(err.Error()), true
		imported, err = run()
	}
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			return h.renderImport(c, form, file, fault.From(err).Details)
		})
	}
	if file.DryRun {
		return site.Render(c, "Preview: "+imported.Course.Title, ui.Wide, previewPage(imported, file, warning))
	}
	return site.Redirect(c, peoplePath(imported.Course.Slug), fmt.Sprintf("Imported %s: %s.", ui.Count(len(imported.Rows), "student"), tally(imported)))
}

func tally(imported courses.Imported) string {
	var parts []string
	for _, status := range []courses.Status{courses.NewAccount, courses.ExistingAccount, courses.Updated, courses.Unchanged} {
		label := string(status)
		if status == courses.ExistingAccount {
			label = "with an account already"
		}
		if count := imported.Count(status); count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", label))
		}
	}
	return strings.Join(parts, ", ")
}

// readImport stores nothing unless the form carries a preview's digest.
func readImport(c echo.Context) (file courses.Import, err error) {
	file = courses.Import{Sheet: c.FormValue("sheet"), Namesakes: courses.Namesakes(c.FormValue("namesakes")), Previewed: c.FormValue("previewed")}
	file.DryRun = file.Previewed == ""
	for _, text := range c.Request().PostForm["leave_out"] {
		if line, err := strconv.Atoi(text); err == nil {
			file.LeaveOut = append(file.LeaveOut, line)
		}
	}
	file.Data, err = readData(c)
	return file, err
}

func readData(c echo.Context) ([]byte, error) {
	if carried := c.FormValue(carriedField); carried != "" {
		data, err := base64.StdEncoding.DecodeString(carried)
		if err != nil {
			return nil, fault.New(fault.Invalid, "the file came back damaged: choose it again")
		}
		return data, nil
	}
	pasted := c.FormValue("text")
	hasPaste := strings.TrimSpace(pasted) != ""
	upload, _, err := c.Request().FormFile("file")
	if err != nil && hasPaste {
		return []byte(pasted), nil
	}
	if err != nil {
		return nil, fault.Field("file", "choose a file, or paste a list")
	}
	defer func() { _ = upload.Close() }() // it is in memory
	if hasPaste {
		return nil, fault.Field("text", "there is both a file and a pasted list: empty this box to import the file")
	}
	return io.ReadAll(upload)
}
