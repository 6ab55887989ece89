package rejudging

import (
	"cmp"
	"slices"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// listing is one tab of a rejudge's submissions.
type listing struct {
	name, label string
	outcomes    []rejudges.Outcome
}

var listings = []listing{
	{"different", "Different", rejudges.Differing},
	{"left-alone", "Left alone", rejudges.LeftAlone},
	{"same", "Same", []rejudges.Outcome{rejudges.Unchanged}},
	{"waiting", "Waiting", []rejudges.Outcome{rejudges.Pending}},
}

type previewView struct {
	rejudges.Rejudge
	title     string
	published int // the problem's version now; 0 if it has been unpublished
	shown     listing
	items     []rejudges.Item
	paging    ui.Paging
	form      ui.Form
	grades    []gradebook.Change
}

func (h handlers) showRejudge(c echo.Context, form ui.Form) error {
	const refreshSeconds = 3
	ctx, actor := c.Request().Context(), site.Actor(c)
	id, err := site.ID(c, "rejudge")
	if err != nil {
		return err
	}
	view := previewView{form: form}
	if view.Rejudge, err = h.app.Rejudges.Get(ctx, actor, id); err != nil {
		return err
	}
	version, err := h.app.Catalog.Current(ctx, actor, view.Problem)
	if err != nil && fault.From(err).Code != fault.NotFound {
		return err
	}
	view.title, view.published = cmp.Or(version.Title, view.Problem), version.Standing.Published
	view.shown = chooseListing(view.Rejudge, c.QueryParam("show"))
	page, err := h.app.Rejudges.Items(ctx, actor, id, view.shown.outcomes, site.PageRequest(c))
	if err != nil {
		return err
	}
	if view.grades, err = h.app.Rejudges.GradeChanges(ctx, actor, id, false); err != nil {
		return err
	}
	view.items, view.paging = page.Items, site.Paging(c, rejudgePath(id), page.Next)
	if view.State == rejudges.Running && form.Message == "" {
		site.KeepCurrent(c, refreshSeconds)
	}
	return site.Render(c, "Rejudge: "+view.title, ui.Wide, previewPage(view))
}

// chooseListing returns the one asked for, or else the first that has anything in it.
func chooseListing(r rejudges.Rejudge, name string) listing {
	i := slices.IndexFunc(listings, func(l listing) bool { return l.name == name || name == "" && r.Count(l.outcomes...) > 0 })
	return listings[max(i, 0)]
}

func (h handlers) apply(c echo.Context) error {
	return h.decide(c, "The rejudge is applied.", func(id uuid.UUID) (rejudges.Rejudge, error) {
		return h.app.Rejudges.Apply(c.Request().Context(), site.Actor(c), id, c.FormValue("never_lower") != "")
	})
}

func (h handlers) discard(c echo.Context) error {
	return h.decide(c, "The rejudge is discarded.", func(id uuid.UUID) (rejudges.Rejudge, error) {
		return h.app.Rejudges.Discard(c.Request().Context(), site.Actor(c), id)
	})
}

func (h handlers) undo(c echo.Context) error {
	return h.decide(c, "The rejudge is undone.", func(id uuid.UUID) (rejudges.Rejudge, error) {
		return h.app.Rejudges.Undo(c.Request().Context(), site.Actor(c), id)
	})
}

func (h handlers) decide(c echo.Context, confirmation string, do func(uuid.UUID) (rejudges.Rejudge, error)) error {
	id, err := site.ID(c, "rejudge")
	if err != nil {
		return err
	}
	if _, err := do(id); err != nil {
		return site.Refuse(c, err, h.showRejudge)
	}
	return site.Redirect(c, rejudgePath(id), confirmation)
}
