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
	// In a course only the course role counts, which the use cases check.
	r.Get(assignmentRoute, access.Student, site.Fresh(h.showAssignment))
	r.Post(assignmentRoute, access.Student, h.startAssignment)
	r.Get("/submissions/:id/rejudge", access.Student, site.Fresh(h.showSubmission))
	r.Post("/submissions/:id/rejudge", access.Student, h.startSubmission)
	r.Get("/rejudges/:id", access.Student, site.Fresh(h.showRejudge))
	r.Get("/rejudges/:id/live", access.Student, h.follow)
	r.Post("/rejudges/:id/apply", access.Student, h.apply)
	r.Post("/rejudges/:id/discard", access.Student, h.discard)
	r.Post("/rejudges/:id/undo", access.Student, h.undo)
	r.Get("/audit", access.Instructor, site.Fresh(h.showAudit))
}
