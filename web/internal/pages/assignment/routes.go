// Package assignment holds the pages for assignments and extensions.
package assignment

import (
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
)

// studentsLimit lets a form name every student of a large course.
const studentsLimit = 1 << 20

type handlers struct{ app *app.App }

// Mount adds the routes. In a course only the course role counts, which the use cases check.
func Mount(r site.Router) {
	const one = "/courses/:slug/assignments/:assignment"
	h := handlers{app: r.App}
	r.Get("/courses/:slug", access.Student, h.showList)
	r.Get("/courses/:slug/assignments/new", access.Student, h.startNew)
	r.Post("/courses/:slug/assignments/new", access.Student, h.create)
	r.Get(one, access.Student, h.showAssignment)
	r.Get(one+"/edit", access.Student, h.startEdit)
	r.Post(one+"/edit", access.Student, h.update)
	r.Post(one+"/delete", access.Student, h.remove)
	r.Get(one+"/extensions", access.Student, site.Fresh(h.showExtensions))
	r.PostUpTo(studentsLimit, one+"/extensions", access.Student, h.extend)
	r.Post(one+"/extensions/remove", access.Student, h.removeExtension)
	r.Post(one+"/release", access.Student, h.release)
	r.Post(handin.Route+"/sheet", access.Student, h.drawSheet)
}

func pathOf(v assignments.View) string { return courseui.AssignmentPath(v.Course.Slug, v.Slug) }
