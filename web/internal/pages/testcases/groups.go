package testcases

import (
	"net/url"
	"strconv"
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
		values.Set(catalog.GroupField(i, "was"), group.Name)
		values.Set(catalog.GroupField(i, "points"), strconv.FormatFloat(group.Points, 'f', -1, 64))
	}
	return values
}

func (h handlers) setGroups(c echo.Context) error {
	groups, err := readGroups(c.Request().PostForm)
	if err == nil {
		_, err = h.catalog.SetGroups(c.Request().Context(), site.Actor(c), c.Param("slug"), groups)
	}
	switch {
	case err != nil:
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error { return h.renderList(c, listView{groupsForm: form}) })
	case len(groups) == 0:
		return backToList(c, "There are no groups: code passes or fails as a whole.")
	}
	return backToList(c, "The groups are saved.")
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
		number, numberErr := strconv.ParseFloat(strings.Replace(points, ",", ".", 1), 64)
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
	return backToList(c, "The test is now in "+saved.Group+".")
}
