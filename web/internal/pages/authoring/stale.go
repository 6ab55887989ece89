package authoring

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/problemform"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// refuseStaleEdit stops the problem form if somebody saved other changes after it was opened. Either way it leaves
// the form based on the latest version, since what that changed is now in the form or has been pointed out.
func refuseStaleEdit(c echo.Context, form *problemform.Form) error {
	posted, stored := form.Values, problemform.New(form.Kind, form.Stored).Values
	if posted.Get(ui.OpenedField) == "" {
		return nil
	}
	posted.Set("version", strconv.Itoa(form.Stored.Number))
	typed, labels := maps.Clone(posted), map[string]string{}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(posted)), slices.Collect(maps.Keys(stored))) {
		labels[name] = form.Describe(name)
	}
	err := site.RefuseIfStale(c, stored, labels)
	if err == nil {
		return nil
	}
	// A row or a program that both changed stays entirely as typed. After a removal the stored row is another solution
	// or parameter, and one person's file names do not go with another's files.
	for _, detail := range fault.From(err).Details {
		prefix := rowOrProgram.FindString(detail.Field)
		if prefix == "" || !slices.Equal(typed[detail.Field], posted[detail.Field]) {
			continue
		}
		maps.DeleteFunc(posted, func(name string, _ []string) bool { return strings.HasPrefix(name, prefix) })
		for name, value := range typed {
			if strings.HasPrefix(name, prefix) {
				posted[name] = value
			}
		}
	}
	return err
}

var rowOrProgram = regexp.MustCompile(`^.*?(\]|\.source)`)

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
