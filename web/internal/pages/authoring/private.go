package authoring

import (
	"slices"

	"github.com/labstack/echo/v4"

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

func (h handlers) setCourse(c echo.Context) error {
	definition, err := h.catalog.SetCourse(c.Request().Context(), site.Actor(c), c.Param("slug"), c.FormValue("course"))
	if err != nil {
		return site.Refuse(c, err, h.showPublish)
	}
	message := "Once published, it is for everybody on this site."
	if definition.Standing.Course != "" {
		message = "It is private to " + definition.Standing.Course + "."
	}
	return site.Redirect(c, path(definition.Slug, "publish"), message)
}
