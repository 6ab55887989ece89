package authoring

import (
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// audiences lists whom the actor may show a problem to. Present is the course that it is private to, if any.
func audiences(c echo.Context, present string) ([]ui.Option, error) {
	courses, err := site.App(c).Catalog.StaffedCourses(c.Request().Context(), site.Actor(c))
	options := []ui.Option{{Label: "Everybody on this site"}}
	for _, course := range courses {
		options = append(options, ui.Option{Value: course.Slug, Label: "Only " + course.Title})
	}
	if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == present }) {
		options = append(options, ui.Option{Value: present, Label: "Only " + present})
	}
	return options, err
}

func audienceValues(version catalog.Version) url.Values {
	return url.Values{"course": {version.Standing.Course}}
}

func (h handlers) setCourse(c echo.Context) error {
	definition, err := h.definition(c)
	if err == nil {
		err = site.RefuseIfStale(c, audienceValues(definition.Version), map[string]string{"course": "The course that it is private to"})
	}
	if err == nil {
		definition, err = h.catalog.SetCourse(c.Request().Context(), site.Actor(c), c.Param("slug"), c.FormValue("course"))
	}
	if err != nil {
		return site.Refuse(c, err, h.showPublish)
	}
	message := "Everybody on this site can see the problem once it is published."
	if definition.Standing.Course != "" {
		message = "The problem is now private to " + definition.Standing.Course + "."
	}
	if _, err := h.catalog.GetDefinition(c.Request().Context(), site.Actor(c), definition.Slug); err != nil { // they gave their course's problem away
		return site.Redirect(c, "/problems", message)
	}
	return site.Redirect(c, path(definition.Slug, "publish"), message)
}
