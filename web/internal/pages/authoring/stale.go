package authoring

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/codefiles"
	"gavel/web/internal/pages/problemform"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// openedWith is what the form remembers of the stored problem, for refuseStaleEdit.
func openedWith(form *problemform.Form) string {
	stored := maps.Clone(form.Values)
	splitFiles(stored)
	return site.Opened(stored).Values.Get(ui.OpenedField)
}

// refuseStaleEdit stops the problem form if somebody saved other changes after it was opened. Either way it leaves
// the form based on the latest version, since what that changed is now in the form or has been pointed out.
func refuseStaleEdit(c echo.Context, form *problemform.Form) error {
	posted, stored := form.Values, problemform.New(form.Kind, form.Stored).Values
	if posted.Get(ui.OpenedField) == "" {
		return nil
	}
	posted.Set("version", strconv.Itoa(form.Stored.Number))
	sent := maps.Clone(posted)
	splitFiles(posted)
	splitFiles(stored)
	typed := maps.Clone(posted)
	err := site.RefuseIfStale(c, stored, nil)
	if err == nil {
		clear(posted)
		maps.Copy(posted, sent)
		return nil
	}
	refusal := fault.From(err)
	keepConflictsAsTyped(posted, typed, refusal.Details)
	conflicts := map[string]bool{} // by program
	for i, detail := range refusal.Details {
		isMine := slices.Equal(posted[detail.Field], typed[detail.Field])
		if program, _, isCode := strings.Cut(detail.Field, ".source"); isCode && isMine {
			conflicts[program] = true
		}
		switch program, name, isFile := strings.Cut(detail.Field, fileInfix); {
		case isFile && isMine:
			detail = fault.Detail{Field: program + ".source", Message: "somebody else changed the file " + name + ". The form has your files, and saving again replaces theirs. You can open their code under the editor"}
		case isFile:
			detail = fault.Detail{Field: program + ".source", Message: "somebody else changed the file " + name + ". The form now has their change"}
		case isMine:
			detail.Message = site.ConflictMessage(stored[detail.Field])
		}
		refusal.Details[i] = detail
	}
	joinFiles(posted)
	joinFiles(stored)
	for program := range conflicts {
		form.OfferTheirs(program, stored)
	}
	return refusal
}

var rowOrProgram = regexp.MustCompile(`^.*?(\]|\.source)`)

// keepConflictsAsTyped undoes the merging of each row or program in which both people changed the same field or file.
// After a removal, the stored row is another solution or parameter.
func keepConflictsAsTyped(merged, typed url.Values, changes []fault.Detail) {
	for _, change := range changes {
		prefix := rowOrProgram.FindString(change.Field)
		if prefix == "" || !slices.Equal(typed[change.Field], merged[change.Field]) {
			continue
		}
		maps.DeleteFunc(merged, func(name string, _ []string) bool { return strings.HasPrefix(name, prefix) })
		for name, value := range typed {
			if strings.HasPrefix(name, prefix) {
				merged[name] = value
			}
		}
	}
}

const (
	fileInfix = ".source/"
	// One of these starts a file's field, which would count as absent if it were empty.
	plainMark, visibleMark = "+", "*"
)

// splitFiles gives each named file a field of its own, such as "generator.source/util.py", so that it is merged alone.
func splitFiles(values url.Values) {
	for _, field := range slices.Collect(maps.Keys(values)) {
		program, isCode := strings.CutSuffix(field, ".source")
		if !isCode {
			continue
		}
		if code := codefiles.Read(values, field); code.Named() {
			visible := codefiles.Visible(values, field)
			codefiles.Set(values, field, nil)
			for _, file := range code {
				mark := plainMark
				if slices.Contains(visible, file.Name) {
					mark = visibleMark
				}
				values.Add(program+fileInfix+file.Name, mark+string(file.Data))
			}
		}
	}
}

// joinFiles is the reverse of splitFiles.
func joinFiles(values url.Values) {
	programs, visible := map[string]problems.Code{}, map[string][]string{}
	for _, field := range slices.Sorted(maps.Keys(values)) {
		if program, name, isFile := strings.Cut(field, fileInfix); isFile {
			for _, content := range values[field] {
				programs[program] = append(programs[program], problems.SourceFile{Name: name, Data: []byte(content[min(1, len(content)):])})
				if strings.HasPrefix(content, visibleMark) {
					visible[program] = append(visible[program], name)
				}
			}
			values.Del(field)
		}
	}
	for program, code := range programs {
		codefiles.Set(values, program+".source", code)
		codefiles.SetVisible(values, program+".source", visible[program])
	}
}

// shown returns the definition unless it has changed since the page with the pressed button showed it.
// So nobody publishes or throws away what a colleague, or another tab, has saved meanwhile.
func (h handlers) shown(c echo.Context) (catalog.Definition, error) {
	definition, err := h.definition(c)
	if seen := baseVersion(c); err == nil && seen != 0 && seen != definition.Number {
		err = fault.New(fault.Conflict, "nothing was done, because the problem was changed after you opened the page: "+
			"it is at version %d, and you saw version %d. Look at what changed under Versions, and try again", definition.Number, seen)
	}
	return definition, err
}
