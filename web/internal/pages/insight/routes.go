// Package insight holds the pages for what a class gets wrong, and hunts for holes in tests.
package insight

import (
	"github.com/google/uuid"

	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
)

type handlers struct{ app *app.App }

// Mount adds the routes.
func Mount(r site.Router) {
	h := handlers{r.App}
	r.Get("/problems/:slug/insights", access.Instructor, site.Fresh(h.showClass))
	r.Post("/problems/:slug/hunts", access.Instructor, h.startHunt)
	r.Get("/hunts/:id", access.Instructor, site.Fresh(h.showHunt))
	r.Get("/hunts/:id/live", access.Instructor, h.followHunt)
	r.Post("/hunts/:id/stop", access.Instructor, h.stopHunt)
	r.Post("/hunts/:id/proposals/:number/add", access.Instructor, h.addProposal)
}

func startPath(slug string) string { return problemui.Path(slug) + "/hunts" }
func huntPath(id uuid.UUID) string { return "/hunts/" + id.String() }
