package course

import (
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// carriedField takes a file from page to page, so that the server keeps nothing before the confirmation.
const carriedField = "carried"

// columnPrefix, with a column's number, names the field that says what the column holds.
const columnPrefix = "column-"

func (h handlers) showImport(c echo.Context, form ui.Form) error {
	return h.renderImport(c, form, courses.Import{}, nil, nil)
}

func (h handlers) renderImport(c echo.Context, form ui.Form, file courses.Import, columns []roster.Column, faults []fault.Detail) error {
	course, err := h.courses.ForImport(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	faults = slices.DeleteFunc(slices.Clone(faults), func(d fault.Detail) bool { return d.Line == 0 })
	return site.Render(c, "Import a roster: "+course.Title, ui.Wide, importPage(course, form, file, columns, faults))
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
	answers := ui.Form{Values: c.Request().PostForm}
	if err != nil && needsAnotherLook(fault.From(err)) {
		site.SetRefusalStatus(c, fault.From(err))
		answers.Message, file.DryRun = site.Sentence(err.Error()), true
		imported, err = run()
	}
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			return h.renderImport(c, form, file, imported.Columns, fault.From(err).Details)
		})
	}
	if file.DryRun {
		return site.Render(c, "Preview: "+imported.Course.Title, ui.Wide, previewPage(imported, file, answers))
	}
	return site.Redirect(c, peoplePath(imported.Course.Slug), fmt.Sprintf("Imported %s: %s.", ui.Count(len(imported.Rows), "student"), tally(imported)))
}

func needsAnotherLook(refusal *fault.Error) bool {
	return refusal.Code == fault.Conflict || slices.ContainsFunc(refusal.Details, func(d fault.Detail) bool { return d.Field == "signed_up" })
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

func columnField(column roster.Column) string { return columnPrefix + strconv.Itoa(column.Number) }

// readImport stores nothing unless the form confirms a preview.
func readImport(c echo.Context) (file courses.Import, err error) {
	posted := c.Request().PostForm
	file = courses.Import{
		Options:   roster.Options{Sheet: posted.Get("sheet"), LeaveOut: lineNumbers(posted["leave_out"])},
		Namesakes: courses.Namesakes(posted.Get("namesakes")), SignedUp: courses.SignedUp(posted.Get("signed_up")),
		NotTheirs: lineNumbers(posted["not_theirs"]), Previewed: posted.Get("previewed"),
	}
	file.DryRun = file.Previewed == "" || posted.Has("again")
	if strings.TrimSpace(posted.Get("text")) != "" {
		posted.Del("encoding") // a browser sends what was pasted as UTF-8
	}
	file.Encoding = posted.Get("encoding")
	for _, name := range slices.Sorted(maps.Keys(posted)) {
		if number, found := strings.CutPrefix(name, columnPrefix); found && posted.Get(name) != "" {
			file.Columns = append(file.Columns, roster.Choice{Column: number, Field: posted.Get(name)})
		}
	}
	file.Data, err = readData(c)
	return file, err
}

func lineNumbers(texts []string) (lines []int) {
	for _, text := range texts {
		if line, err := strconv.Atoi(text); err == nil {
			lines = append(lines, line)
		}
	}
	return lines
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
