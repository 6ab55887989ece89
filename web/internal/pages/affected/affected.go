// Package affected holds back a form whose change moves grades or shuts students out, until its author has seen whom.
package affected

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/pages/ui"
)

const (
	confirmField = "confirm"
	heldKey      = "held effect"
)

// Review lets a change pass if it affects nobody, or if the form confirms this very effect. Otherwise it refuses,
// and the form that is shown again must hold Confirmation.
func Review(c echo.Context) gradebook.Review {
	return func(effect gradebook.Effect) error {
		confirmed := c.Request().PostForm.Get(confirmField)
		if effect.IsEmpty() || confirmed == digest(effect) {
			return nil
		}
		c.Set(heldKey, effect)
		if confirmed != "" {
			return fault.New(fault.Conflict, "nothing is saved yet, because the effect is no longer the one that you confirmed: look it over again")
		}
		return fault.New(fault.Conflict, "nothing is saved yet, because this affects %s: look it over, and confirm", whom(effect))
	}
}

// IsHeld reports whether Review has refused the request.
func IsHeld(c echo.Context) bool { return c.Get(heldKey) != nil }

// Confirmation lists whom a held change affects, with the button that saves it. It is empty if none is held.
func Confirmation(c echo.Context, button string) templ.Component {
	effect, held := c.Get(heldKey).(gradebook.Effect)
	if !held {
		return templ.NopComponent
	}
	return confirmation(effect, button)
}

func whom(effect gradebook.Effect) string {
	students := map[string]bool{}
	for _, a := range effect.Students {
		students[a.Username] = true
	}
	if len(students) == 0 {
		return "the whole class"
	}
	return ui.Count(len(students), "student")
}

func digest(effect gradebook.Effect) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%q%q", groups(effect), effect.Notes)))
}

// group is the students to whom the same happens.
type group struct {
	assignment, consequences string
	names                    []string
}

// groups puts the smallest first, so that the few are not lost below the many.
func groups(effect gradebook.Effect) (all []group) {
	places := map[[2]string]int{}
	for _, a := range effect.Students {
		key := [2]string{a.Assignment.Slug, strings.Join(a.Consequences, " ")}
		if _, seen := places[key]; !seen {
			places[key] = len(all)
			all = append(all, group{assignment: a.Assignment.Title, consequences: key[1]})
		}
		name := a.Username
		if a.Name != "" {
			name = a.Name + " (" + a.Username + ")"
		}
		all[places[key]].names = append(all[places[key]].names, name)
	}
	slices.SortStableFunc(all, func(a, b group) int { return len(a.names) - len(b.names) })
	return all
}
