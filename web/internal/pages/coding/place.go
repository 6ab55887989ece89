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

// place is where an editor stands: at a problem in practice, or in an assignment.
type place struct {
	target submissions.Target
	slug   string
}

func placeOf(c echo.Context) (p place) {
	p.target, p.slug = handin.Params(c)
	return p
}

func placeOfSubmission(s submissions.Summary) place {
	return place{submissions.Target{Course: s.Course, Assignment: s.Assignment}, s.Problem}
}

func (p place) path() string { return handin.Path(p.target, p.slug) }

// problem returns the editor's problem, in an assignment at the pinned version and with its Entry.
func (h handlers) problem(c echo.Context) (catalog.Problem, *submissions.Entry, error) {
	ctx, actor, at := c.Request().Context(), site.Actor(c), placeOf(c)
	if at.target.IsPractice() {
		problem, err := h.catalog.GetProblem(ctx, actor, at.slug)
		return problem, nil, err
	}
	entry, err := h.submissions.Entry(ctx, actor, at.target, at.slug)
	if err != nil {
		return catalog.Problem{}, nil, err
	}
	problem, err := h.catalog.Assigned(ctx, actor, entry.Problem.ProblemID, at.slug, entry.Problem.Version)
	return problem, &entry, err
}

// withAttempts adds the terms as they stand after a submission. The verdict matters more, so a failure leaves them out.
func (h handlers) withAttempts(c echo.Context, output templ.Component) templ.Component {
	at := placeOf(c)
	if at.target.IsPractice() {
		return output
	}
	entry, err := h.submissions.Entry(c.Request().Context(), site.Actor(c), at.target, at.slug)
	if err != nil {
		return output
	}
	return templ.Join(output, newTerms(entry))
}
