// Package course holds the pages for courses, their people and rosters.
package course

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
)

// A previewed file comes back in base64, which is a third larger.
const rosterLimit = roster.MaxBytes * 3 / 2

type handlers struct{ courses *courses.Service }

// Mount registers the area's routes. A site student may be any course's staff, so the use cases decide who may.
func Mount(r site.Router) {
	h := handlers{r.App.Courses}
	r.Get("/courses", access.Student, site.Fresh(h.showList))
	r.Post("/courses", access.Instructor, h.create)
	r.Get("/join", access.Student, site.Fresh(h.showJoin))
	r.Post("/join", access.Student, h.join)
	r.Get("/courses/:slug/settings", access.Student, site.Fresh(h.showSettings))
	r.Post("/courses/:slug/settings", access.Student, h.update)
	r.Post("/courses/:slug/acceptance", access.Student, h.setAccepted)
	r.Post("/courses/:slug/join-code", access.Student, h.setJoinCode)
	r.Get("/courses/:slug/people", access.Student, site.Fresh(h.showPeople))
	r.Post("/courses/:slug/people", access.Student, h.add)
	r.Get("/courses/:slug/people/:username", access.Student, site.Fresh(h.showMember))
	r.Post("/courses/:slug/people/:username", access.Student, h.changeMember)
	r.Post("/courses/:slug/sign-in-links", access.Student, h.downloadLinks)
	r.Get("/courses/:slug/roster", access.Student, site.Fresh(h.showImport))
	r.PostUpTo(rosterLimit, "/courses/:slug/roster", access.Student, h.importRoster)
}

func peoplePath(slug string) string { return courseui.Path(slug) + "/people" }

func rosterPath(slug string) string { return courseui.Path(slug) + "/roster" }
