package coding

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/site"
)

const assignedRoute = handin.Route

// place is where an editor stands: at a problem's own page, or in an assignment.
type place struct {
	target submissions.Target
	slug   string
}

func placeOf(c echo.Context) (p place) {
	p.target, p.slug = handin.Params(c)
	return p
}

func placeOfSubmission(s submissions.Summary) place {
	return place{s.Target(), s.Problem}
}

func (p place) path() string { return handin.Path(p.target, p.slug) }

func (h handlers) placement(c echo.Context, language string) (submissions.Placement, error) {
	at := placeOf(c)
	return h.submissions.Placement(c.Request().Context(), site.Actor(c), at.target, at.slug, submissions.Form{Kind: submissions.KindCode, Language: language})
}

// problem returns what code from the editor counts for, and its problem at the version that judges it.
func (h handlers) problem(c echo.Context) (problem catalog.Problem, placement submissions.Placement, err error) {
	ctx, actor, slug := c.Request().Context(), site.Actor(c), placeOf(c).slug
	switch placement, err = h.placement(c, ""); {
	case err != nil:
	case len(placement.Counts) == 0:
		problem, err = h.catalog.GetProblem(ctx, actor, slug)
	default:
		assigned := placement.Counts[0].Problem
		problem, err = h.catalog.Assigned(ctx, actor, assigned.ProblemID, slug, assigned.Version)
	}
	return problem, placement, err
}

// withTerms adds the terms as they stand after a submission. The verdict matters more, so a failure leaves them out.
func (h handlers) withTerms(c echo.Context, language string, output templ.Component) templ.Component {
	placement, err := h.placement(c, language)
	if err != nil {
		return output
	}
	return templ.Join(output, newTerms(placement))
}

// waysToHandIn returns the assignments to offer to someone whose code was refused for naming none.
func (h handlers) waysToHandIn(c echo.Context) (obstacle string, open []submissions.Entry) {
	placement, err := h.placement(c, c.Request().PostForm.Get("language"))
	if err != nil {
		return "", nil
	}
	return placement.Obstacle(), placement.Open()
}
