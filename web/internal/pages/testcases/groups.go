package testcases

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// spareRows is how many groups can be added at once.
const spareRows = 2

func groupValues(groups []catalog.Group) url.Values {
	values := url.Values{}
	for i, group := range groups {
		values.Set(catalog.GroupField(i, "name"), group.Name)
		values.Set(catalog.GroupField(i, "points"), formatPoints(group.Points))
	}
	return values
}

// withStoredNames says which stored group each row of a form stands for.
func withStoredNames(form ui.Form, groups []catalog.Group) ui.Form {
	for i := range catalog.MaxGroups {
		form.Values.Del(catalog.GroupField(i, "was"))
	}
	for i, group := range groups {
		form.Values.Set(catalog.GroupField(i, "was"), group.Name)
	}
	return form
}

func (h handlers) refuseStaleGroups(c echo.Context) error {
	stored, err := h.catalog.Groups(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	labels := map[string]string{}
	for i := range catalog.MaxGroups {
		labels[catalog.GroupField(i, "name")] = fmt.Sprint("Group ", i+1)
		labels[catalog.GroupField(i, "points")] = fmt.Sprintf("Group %d points", i+1)
	}
	if err = site.RefuseIfStale(c, groupValues(stored), labels); err != nil {
		withStoredNames(ui.Form{Values: c.Request().PostForm}, stored)
	}
	return err
}

func (h handlers) setGroups(c echo.Context) error {
	var groups []catalog.NewGroup
	err := h.refuseStaleGroups(c)
	if err == nil {
		groups, err = readGroups(c.Request().PostForm)
	}
	if err == nil {
		_, err = h.catalog.SetGroups(c.Request().Context(), site.Actor(c), c.Param("slug"), groups)
	}
	switch {
	case err != nil:
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error { return h.renderList(c, listView{groupsForm: form}) })
	case len(groups) == 0:
		return h.backToList(c, "There are no groups, so code scores either 100 or 0.")
	}
	return h.backToList(c, "The groups are saved.")
}

// readGroups drops the rows that have neither name nor points. It closes the gaps in the form too, so that a
// refusal's field is the row that the instructor sees.
func readGroups(form url.Values) (groups []catalog.NewGroup, err error) {
	for row := range catalog.MaxGroups + spareRows {
		take := func(part string) string {
			defer form.Del(catalog.GroupField(row, part))
			return strings.TrimSpace(form.Get(catalog.GroupField(row, part)))
		}
		name, points, was := take("name"), take("points"), take("was")
		if name == "" && points == "" {
			continue
		}
		i := len(groups)
		for part, value := range map[string]string{"name": name, "points": points, "was": was} {
			form.Set(catalog.GroupField(i, part), value)
		}
		number, numberErr := ui.ParseNumber(points)
		if numberErr != nil && err == nil {
			err = fault.Field(catalog.GroupField(i, "points"), "group %d: points must be a number, such as 25", i+1)
		}
		groups = append(groups, catalog.NewGroup{Name: name, Points: number, Was: was})
	}
	return groups, err
}

func (h handlers) move(c echo.Context) error {
	id, err := site.ID(c, "test")
	if err != nil {
		return err
	}
	change := catalog.TestChange{Group: new(c.FormValue("group"))}
	saved, err := h.catalog.ChangeTest(c.Request().Context(), site.Actor(c), c.Param("slug"), id, change)
	if err != nil {
		return err
	}
	return h.backToList(c, "The test is now in "+saved.Group+".")
}
