package testcases

import (
	"fmt"
	"math"
	"net/url"
	"strconv"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// everyField holds the points that a button gives to every test of the form.
const everyField = "every"

func pointsField(test catalog.Test) string  { return "points." + test.ID.String() }
func visibleField(test catalog.Test) string { return "visible." + test.ID.String() }

func formatPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

func pointValues(tests []catalog.Test) url.Values {
	values := url.Values{}
	for _, test := range tests {
		if values.Set(pointsField(test), formatPoints(*test.Points)); test.Visible {
			values.Set(visibleField(test), "yes")
		}
	}
	return values
}

// tally says what the tests are worth together, and how much of that students can try before they hand in.
func tally(tests []catalog.Test) string {
	var all, visible float64
	for _, test := range tests {
		if all += *test.Points; test.Visible {
			visible += *test.Points
		}
	}
	rounded := func(points float64) string { return formatPoints(math.Round(points*1000) / 1000) }
	return fmt.Sprintf("Total points: %s, of which %s visible", rounded(all), rounded(visible))
}

// readableFiles names the visible files that hold hidden tests.
func readableFiles(version catalog.Version, tests []catalog.Test) (names []string) {
	kind, ok := kinds.Of(version.Problem).(kinds.Projects)
	if !ok {
		return nil
	}
	holdsHidden := map[string]bool{}
	for _, test := range tests {
		if !test.Visible {
			holdsHidden[kind.FileOfTest(test)] = true
		}
	}
	for _, file := range version.VisibleFiles() {
		if holdsHidden[file.Name] {
			names = append(names, file.Name)
		}
	}
	return names
}

// foundTests returns all tests of a problem that finds them, so that one form holds them.
func (h handlers) foundTests(c echo.Context) (all []catalog.Test, err error) {
	filter := catalog.TestFilter{Published: c.QueryParams().Has("published")}
	for page := (paging.Request{Limit: paging.MaxLimit}); ; {
		list, err := h.catalog.FindTests(c.Request().Context(), site.Actor(c), c.Param("slug"), filter, page)
		if err != nil {
			return nil, err
		}
		if !list.Version.Traits().FindsTests {
			return nil, fault.New(fault.Invalid, "the tests of this problem have no points of their own: put them in groups")
		}
		if all, page.Cursor = append(all, list.Items...), list.Next; list.Next == "" {
			return all, nil
		}
	}
}

func (h handlers) renderPoints(c echo.Context, view listView) (err error) {
	if view.Items, err = h.foundTests(c); err != nil {
		return err
	}
	if view.pointsForm.Values == nil {
		view.pointsForm = site.Opened(pointValues(view.Items))
	}
	return site.Render(c, "Tests: "+view.Version.Title, ui.Wide, pointsPage(view))
}

func (h handlers) setPoints(c echo.Context) error {
	show := func(c echo.Context, form ui.Form) error { return h.renderList(c, listView{pointsForm: form}) }
	typed := c.Request().PostForm
	tests, err := h.foundTests(c)
	if err != nil {
		return err
	}
	if action := typed.Get("do"); action != "" {
		fillEvery(typed, tests, action)
		return show(c, ui.Form{Values: typed})
	}
	labels := map[string]string{}
	for _, test := range tests {
		labels[pointsField(test)], labels[visibleField(test)] = "The value of "+test.Name, "“Visible” for "+test.Name
	}
	var changes map[uuid.UUID]catalog.TestChange
	if err = site.RefuseIfStale(c, pointValues(tests), labels); err == nil {
		changes, err = readChanges(typed, tests)
	}
	if err == nil {
		err = h.catalog.ChangeTests(c.Request().Context(), site.Actor(c), c.Param("slug"), changes)
	}
	switch {
	case err != nil:
		return site.Refuse(c, err, show)
	case len(changes) == 0:
		return site.Redirect(c, listPath(c.Param("slug")), "Nothing was changed.")
	}
	return h.backToList(c, "Changed "+ui.Count(len(changes), "test")+".")
}

// fillEvery changes only the form, which is then saved as if each field had been typed.
func fillEvery(typed url.Values, tests []catalog.Test, action string) {
	for _, test := range tests {
		switch {
		case action == "points" && typed.Get(everyField) != "":
			typed.Set(pointsField(test), typed.Get(everyField))
		case action == "show":
			typed.Set(visibleField(test), "yes")
		case action == "hide":
			typed.Del(visibleField(test))
		}
	}
}

func readChanges(typed url.Values, tests []catalog.Test) (map[uuid.UUID]catalog.TestChange, error) {
	changes := map[uuid.UUID]catalog.TestChange{}
	var faults []fault.Detail
	for _, test := range tests {
		if !typed.Has(pointsField(test)) {
			continue
		}
		points, err := ui.ParseNumber(typed.Get(pointsField(test)))
		if err != nil || points < 0 || math.IsNaN(points) {
			faults = append(faults, fault.Detail{Field: pointsField(test), Message: "give a number from 0 up"})
		} else if visible := typed.Has(visibleField(test)); visible != test.Visible {
			changes[test.ID] = catalog.TestChange{Points: &points, Visible: &visible}
		} else if points != *test.Points {
			changes[test.ID] = catalog.TestChange{Points: &points}
		}
	}
	if faults != nil {
		return nil, &fault.Error{Code: fault.Invalid, Message: "nothing was saved: check the points of " + ui.Count(len(faults), "test"), Details: faults}
	}
	return changes, nil
}
