package api

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/paging"
)

var errDryRun = errors.New("a dry run stores nothing")

// effectPreview notes whom a change affects, and in a dry run stops it from being saved.
type effectPreview struct {
	dryRun bool
	effect gradebook.Effect
}

// review is the gradebook.Review to give to the use case.
func (p *effectPreview) review(effect gradebook.Effect) error {
	if p.effect = effect; p.dryRun {
		return errDryRun
	}
	return nil
}

// failure is the use case's error, unless that only says that review stopped it.
func (p *effectPreview) failure(err error) error {
	if errors.Is(err, errDryRun) {
		return nil
	}
	return err
}

func (p *effectPreview) json() *oapi.Effect {
	return &oapi.Effect{
		Notes: append([]string{}, p.effect.Notes...),
		Students: paging.Map(p.effect.Students, func(a gradebook.Affected) oapi.AffectedStudent {
			return oapi.AffectedStudent{
				User: a.Username, Assignment: a.Assignment.Slug, PointsBefore: a.From.Float(), PointsAfter: a.To.Float(),
				ShutOut: a.ShutOut, Consequences: a.Consequences,
			}
		}),
	}
}

// sendDeleted answers a deletion with no content, or in a dry run with its effect.
func (p *effectPreview) sendDeleted(c echo.Context, err error) error {
	switch err = p.failure(err); {
	case err != nil:
		return err
	case p.dryRun:
		return c.JSON(http.StatusOK, p.json())
	}
	return c.NoContent(http.StatusNoContent)
}
