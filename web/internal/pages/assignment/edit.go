package assignment

import (
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/affected"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// taught returns the route's assignment to its instructor. Of a new one only the course is set.
func (h handlers) taught(c echo.Context) (assignments.View, error) {
	ctx, actor := c.Request().Context(), site.Actor(c)
	course, err := h.app.Assignments.Taught(ctx, actor, c.Param("slug"))
	if err != nil || c.Param("assignment") == "" {
		return assignments.View{Course: course}, err
	}
	return h.app.Assignments.Get(ctx, actor, course.Slug, c.Param("assignment"))
}

func (h handlers) startNew(c echo.Context) error {
	v, err := h.taught(c)
	if err != nil {
		return err
	}
	form := site.Opened(zoneValues(v))
	form.Values.Set("keep", string(grading.Best))
	return h.showForm(c, form)
}

func (h handlers) startEdit(c echo.Context) error {
	v, err := h.taught(c)
	if err != nil {
		return err
	}
	return h.showForm(c, site.Opened(valuesOf(v)))
}

func (h handlers) showForm(c echo.Context, form ui.Form) error {
	v, err := h.taught(c)
	if err != nil {
		return err
	}
	options, err := h.problemOptions(c, v)
	if err != nil {
		return err
	}
	title := "New assignment"
	if v.Slug != "" {
		title = "Edit " + v.Title
	}
	rows := min(closeGaps(form.Values)+spareRows, assignments.MaxProblems)
	return site.Render(c, title, ui.Medium, formPage(title, v, form, options, rows, affected.Confirmation(c, "Save with these changes")))
}

// problemOptions lists the published problems, and those that the assignment has though they no longer are.
func (h handlers) problemOptions(c echo.Context, v assignments.View) ([]ui.Option, error) {
	options := []ui.Option{{Label: "None"}}
	add := func(slug, title string) {
		if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == slug }) {
			options = append(options, ui.Option{Value: slug, Label: title + " (" + slug + ")"})
		}
	}
	for _, problem := range v.Problems {
		add(problem.Slug, problem.Title)
	}
	for request := (paging.Request{Limit: paging.MaxLimit}); ; {
		page, err := h.app.Catalog.ListProblems(c.Request().Context(), site.Actor(c), request)
		for _, problem := range page.Items {
			add(problem.Slug, problem.Title)
		}
		if request.Cursor = page.Next; err != nil || page.Next == "" {
			return options, err
		}
	}
}

func (h handlers) create(c echo.Context) error {
	return h.save(c, func(v assignments.View) (assignments.View, error) {
		rules, err := readRules(c, v, zoneValues(v))
		if err != nil {
			return v, err
		}
		return h.app.Assignments.Create(c.Request().Context(), site.Actor(c), v.Course.Slug, rules)
	})
}

func (h handlers) update(c echo.Context) error {
	return h.save(c, func(v assignments.View) (assignments.View, error) {
		return h.app.Assignments.Edit(c.Request().Context(), site.Actor(c), v.Course.Slug, v.Slug, affected.Review(c),
			func(stored assignments.View, rules *assignments.Rules) (err error) {
				*rules, err = readRules(c, stored, valuesOf(stored))
				return err
			})
	})
}

// readRules reads the posted form, unless it was opened with other values than are stored.
func readRules(c echo.Context, v assignments.View, stored url.Values) (assignments.Rules, error) {
	if err := site.RefuseIfStale(c, stored, labels()); err != nil {
		return assignments.Rules{}, err
	}
	typed := typedForm{Values: c.Request().PostForm, zone: v.Course.Zone}
	rules := typed.rules(v.Policy)
	return rules, typed.err()
}

func (h handlers) save(c echo.Context, store func(assignments.View) (assignments.View, error)) error {
	v, err := h.taught(c)
	if err != nil {
		return err
	}
	if posted := c.Request().PostForm; posted.Has("more") {
		return h.showForm(c, ui.Form{Values: posted})
	}
	if v, err = store(v); err != nil {
		return site.Refuse(c, summed(err), h.showForm)
	}
	return site.Redirect(c, pathOf(v), "The assignment is saved.")
}

func (h handlers) remove(c echo.Context) error {
	v, err := h.taught(c)
	if err != nil {
		return err
	}
	err = h.app.Assignments.Delete(c.Request().Context(), site.Actor(c), v.Course.Slug, v.Slug, affected.Review(c))
	if affected.IsHeld(c) {
		return askToConfirm(c, err, v, "Delete the assignment", pathOf(v))
	}
	if err != nil {
		return err
	}
	return site.Redirect(c, courseui.Path(v.Course.Slug), "The assignment is deleted.")
}

// askToConfirm shows whom a button's held change affects, on a page that sends the same request again.
func askToConfirm(c echo.Context, refusal error, v assignments.View, action, back string) error {
	return site.Refuse(c, refusal, func(c echo.Context, form ui.Form) error {
		return site.Render(c, action, ui.Medium, confirmPage(action, back, v, form, affected.Confirmation(c, action)))
	})
}
