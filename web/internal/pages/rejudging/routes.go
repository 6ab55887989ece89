// Package rejudging holds the pages for rejudges and the audit log.
package rejudging

import (
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/site"
)

type handlers struct{ app *app.App }

// Mount adds the routes.
func Mount(r site.Router) {
	h := handlers{app: r.App}
	r.Get("/problems/:slug/rejudges", access.Instructor, site.Fresh(h.showProblem))
	r.Post("/problems/:slug/rejudges", access.Instructor, h.startProblem)
	r.Get("/submissions/:id/rejudge", access.Instructor, site.Fresh(h.showSubmission))
	r.Post("/submissions/:id/rejudge", access.Instructor, h.startSubmission)
	r.Get("/rejudges/:id", access.Instructor, site.Fresh(h.showRejudge))
	r.Get("/rejudges/:id/live", access.Instructor, h.follow)
	r.Post("/rejudges/:id/apply", access.Instructor, h.apply)
	r.Post("/rejudges/:id/discard", access.Instructor, h.discard)
	r.Post("/rejudges/:id/undo", access.Instructor, h.undo)
	r.Get("/audit", access.Instructor, site.Fresh(h.showAudit))
}
