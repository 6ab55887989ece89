package web_test

import (
	"bytes"

	"gavel/problems/formats/icpc"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
)

func init() { areas = append(areas, packagePagesArea) }

func packagePagesArea(s *fixture) []step {
	const attached = "Split each line at its spaces."
	ctx, author := s.Context(), s.users[instructor].Actor
	var archive bytes.Buffer
	must(0, icpc.ZipFolder(&archive, "internal/pages/testdata/lines"))
	imported := must(s.App.Catalog.ImportPackage(ctx, author, catalog.PackageUpload{Slug: "imported-on-a-page", Archive: &archive})).Version
	// The import is published once it is checked. Its copy stays a draft.
	s.thing("page-package", must(s.App.Catalog.CopyProblem(ctx, author, imported.Slug, "draft-of-a-package", "")).Slug)
	s.thing("page-nim", "nim-game")
	s.secrets[attached] = []visitor{instructor, admin}
	for _, test := range must(s.App.Catalog.FindTests(ctx, author, "nim-game", catalog.TestFilter{}, paging.Request{Limit: 100})).Items {
		if test.Visible {
			s.thing("page-visible-test", test.ID)
		} else {
			s.thing("page-hidden-test", test.ID)
		}
	}
	onlyStaffFind := statuses{401, 404, 404, 200, 200}

	return []step{
		{"GET /problems/import", "", staff(200)},
		{"POST /problems/import", "", staff(422)},
		{"GET /problems/{page-package}/export", "", staff(200)},
		{"GET /problems/{page-package}", "", onlyStaffFind},
		{"GET /problems/{page-package}/image?name=rows.svg&version=1", "", onlyStaffFind},
		{"GET /problems/{page-package}/attachment?name=notes.txt", "", onlyStaffFind},
		{"GET /problems/{page-package}/statement.pdf", "", signedIn(404)},
		{"GET /problems/{page-nim}/tests/{page-visible-test}/input", "", signedIn(200)},
		{"GET /problems/{page-nim}/tests/{page-visible-test}/answer", "", signedIn(200)},
		{"GET /problems/{page-nim}/tests/{page-hidden-test}/input", "", onlyStaffFind},
		{"GET /problems/{page-nim}/tests/{page-hidden-test}/answer", "", onlyStaffFind},
	}
}
