// Package grades holds the pages for grades: the gradebook, and what a student has due.
package grades

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
)

type handlers struct{ use *gradebook.Service }

// Mount adds the routes.
func Mount(r site.Router) {
	const book, grade = "/courses/:slug/gradebook", "/courses/:slug/gradebook/:username/:assignment"
	h := handlers{r.App.Gradebook}
	r.Get(book, access.Student, h.showBook)
	r.Get("/courses/:slug/export", access.Student, site.Fresh(h.showExport))
	r.Get(book+"/:username", access.Student, h.showReport)
	r.Get(grade, access.Student, site.Fresh(h.showGrade))
	r.Post(grade+"/override", access.Student, h.setOverride)
	r.Post(grade+"/remove-override", access.Student, h.removeOverride)
}

func bookPath(course string) string { return courseui.Path(course) + "/gradebook" }

func reportPath(course, username string) string { return bookPath(course) + "/" + username }

func gradePath(course, username, assignment string) string {
	return reportPath(course, username) + "/" + assignment
}
