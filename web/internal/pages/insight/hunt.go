package insight

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/insights"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/coding"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

const refreshSeconds = 3

func (h handlers) startHunt(c echo.Context) error {
	hunt, err := h.app.Insights.StartHunt(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return site.Refuse(c, err, h.showClass)
	}
	return site.Redirect(c, huntPath(hunt.ID), "")
}

func (h handlers) hunt(c echo.Context) (insights.Hunt, error) {
	id, err := site.ID(c, "hunt")
	if err != nil {
		return insights.Hunt{}, err
	}
	return h.app.Insights.GetHunt(c.Request().Context(), site.Actor(c), id)
}

func (h handlers) showHunt(c echo.Context, form ui.Form) error {
	hunt, err := h.hunt(c)
	if err != nil {
		return err
	}
	if hunt.Running() {
		site.KeepCurrent(c, refreshSeconds)
	}
	return site.Render(c, "Hunt · "+hunt.Version.Title, ui.Wide, huntPage(site.Actor(c), hunt, form))
}

// followHunt sends one event. The browser comes back for the next.
func (h handlers) followHunt(c echo.Context) error {
	hunt, err := h.hunt(c)
	if err == nil {
		hunt, err = h.app.Insights.AwaitHunt(c.Request().Context(), hunt, time.Second/2)
	}
	switch {
	case err != nil:
		return err
	case hunt.Running():
		return coding.SendEvent(c, "progress", huntProgress(hunt))
	}
	return coding.SendEvent(c, "verdict", origin(hunt))
}

func (h handlers) stopHunt(c echo.Context) error {
	id, err := site.ID(c, "hunt")
	if err == nil {
		_, err = h.app.Insights.StopHunt(c.Request().Context(), site.Actor(c), id)
	}
	if err != nil {
		return err
	}
	return site.Redirect(c, huntPath(id), "")
}

func (h handlers) addProposal(c echo.Context) error {
	id, err := site.ID(c, "hunt")
	if err != nil {
		return err
	}
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil {
		return echo.ErrNotFound
	}
	if _, err := h.app.Insights.AddProposal(c.Request().Context(), site.Actor(c), id, number); err != nil {
		return site.Refuse(c, err, h.showHunt)
	}
	return site.Redirect(c, huntPath(id), "")
}

func rejudgePath(pin catalog.OutdatedPin, slug string) string {
	return handin.Path(submissions.Target{Course: pin.Course, Assignment: pin.Assignment}, slug) + "/rejudges"
}

func headline(hunt insights.Hunt) string {
	switch {
	case hunt.Running():
		return "A hunt is running"
	case len(hunt.Proposals) > 0:
		return ui.Count(len(hunt.Proposals), "test") + " proposed"
	case hunt.Stage == insights.Stopped:
		return "Stopped before it found anything"
	case hunt.Tried == 0:
		return "Nothing could be tried"
	}
	return "No holes found"
}

func coverage(hunt insights.Hunt) string {
	return fmt.Sprintf("Tried %s in all, on %s. Identical sources count once.", ui.Count(hunt.Tried, "input"), ui.Count(hunt.Searched, "program"))
}

func anyAdded(hunt insights.Hunt) bool {
	return slices.ContainsFunc(hunt.Proposals, func(p insights.Proposal) bool { return p.IsTest })
}
