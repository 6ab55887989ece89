// Package testcases holds the pages on which instructors look after a problem's tests.
package testcases

import (
	"gavel/problems/formats/testfile"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
)

const (
	testLimit   = 1 << 20
	pointsLimit = 4 << 20
	// A kept file comes back in base64, which is a third larger, and perhaps with another in its place.
	importLimit = testfile.MaxBytes * 5 / 2
)

type handlers struct{ catalog *catalog.Service }

// Mount registers the area's routes.
func Mount(r site.Router) {
	h := handlers{r.App.Catalog}
	r.Get("/problems/:slug/tests", access.Student, site.Fresh(h.showList))
	r.PostUpTo(testLimit, "/problems/:slug/tests", access.Instructor, h.add)
	r.Post("/problems/:slug/tests/:id/show", access.Instructor, h.setVisible(true, "The test is now visible."))
	r.Post("/problems/:slug/tests/:id/hide", access.Instructor, h.setVisible(false, "The test is now hidden."))
	r.Post("/problems/:slug/tests/:id/remove", access.Instructor, h.remove)
	r.Post("/problems/:slug/tests/:id/move", access.Instructor, h.move)
	r.PostUpTo(pointsLimit, "/problems/:slug/tests/points", access.Instructor, h.setPoints)
	r.Post("/problems/:slug/tests/generate", access.Instructor, h.generate)
	r.Post("/problems/:slug/tests/groups", access.Instructor, h.setGroups)
	r.Get("/problems/:slug/tests/import", access.Instructor, site.Fresh(h.showImport))
	r.PostUpTo(importLimit, "/problems/:slug/tests/import", access.Instructor, h.importTests)
}

func listPath(slug string) string { return problemui.Path(slug) + "/tests" }
