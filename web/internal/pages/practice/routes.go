// Package practice holds the pages on which people find problems, answer them by hand and see their submissions.
package practice

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
)

const answersLimit = 1 << 20

type handlers struct {
	catalog     *catalog.Service
	submissions *submissions.Service
}

// Mount registers the area's routes.
func Mount(r site.Router) {
	h := handlers{r.App.Catalog, r.App.Submissions}
	r.Get("/problems", access.Student, h.showProblems)
	r.Get("/problems/:slug/answer", access.Student, site.Fresh(h.showProblem))
	r.PostUpTo(answersLimit, "/problems/:slug/answer", access.Student, h.submitAnswer)
	r.Get("/problems/:slug"+problemui.ImageRoute, access.Student, h.sendAsset(catalog.Image))
	r.Get("/problems/:slug"+problemui.AttachmentRoute, access.Student, h.sendAsset(catalog.Attachment))
	r.Get("/problems/:slug"+problemui.PDFRoute, access.Student, h.sendAsset(catalog.StatementPDF))
	r.Get("/problems/:slug"+problemui.StarterRoute, access.Student, h.sendStarter)
	r.Get("/problems/:slug"+problemui.SuiteFileRoute, access.Student, h.sendSuiteFile)
	r.Get("/problems/:slug/tests/:id"+problemui.InputRoute, access.Student, h.sendTestFile(catalog.TestInput))
	r.Get("/problems/:slug/tests/:id"+problemui.AnswerRoute, access.Student, h.sendTestFile(catalog.TestAnswer))
	r.Post("/problems/:slug/sheets", access.Student, h.drawSheet)
	r.Get("/sheets/:id", access.Student, site.Fresh(h.showSheet))
	r.PostUpTo(answersLimit, "/sheets/:id", access.Student, h.submitSheet)
	r.Get("/submissions", access.Student, site.Fresh(h.showHistory))
	r.Get("/submissions/:id", access.Student, h.showResult)
}
