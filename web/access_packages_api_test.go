package web_test

import (
	"bytes"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/formats/icpc"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
)

func init() { areas = append(areas, packagesAPIArea) }

// packagesAPIArea's package has no programs, so it needs no worker.
func packagesAPIArea(s *fixture) []step {
	const hiddenInput, hiddenAnswer = "PACKAGE-HIDDEN-INPUT", "PACKAGE-HIDDEN-ANSWER"
	ctx, author, files := s.Context(), s.users[instructor].Actor, filestore.Folder(s.TempDir())
	var zip bytes.Buffer
	must(0, icpc.WriteZip(ctx, &zip, &icpc.Package{
		Problem: problems.Problem{
			Title: "Echo", Statement: "Echo.", Signature: signatures.TextSignature(), Stdio: &problems.Stdio{}, Limits: problems.Limits{TimeMS: 1000, MemoryMB: 64},
			Attachments: []problems.Asset{{Name: "tool.txt", File: must(files.Put(ctx, bytes.NewBufferString("a tool")))}},
		},
		Tests: []icpc.Test{{Visible: true, Input: signatures.Input{"a\n"}, Expected: "a\n"}, {Input: signatures.Input{hiddenInput}, Expected: hiddenAnswer}},
	}, files))
	for _, slug := range []string{"api-package", "api-package-draft"} {
		must(s.App.Catalog.ImportPackage(ctx, author, catalog.PackageUpload{Slug: slug, Archive: bytes.NewReader(zip.Bytes())}))
		s.thing(slug, slug)
	}
	must(s.App.Catalog.Unpublish(ctx, author, "api-package-draft"))
	tests := must(s.App.Catalog.ListTests(ctx, author, "api-package", paging.Request{})).Items
	s.thing("api-sample", tests[0].ID)
	s.thing("api-secret", tests[1].ID)
	s.thing("api-zip", zip.String())
	s.secrets[hiddenInput], s.secrets[hiddenAnswer] = []visitor{instructor, admin}, []visitor{instructor, admin}

	unseen := statuses{401, 404, 404, 200, 200}
	return []step{
		{"POST /api/v1/problems/import?slug=api-package", "{api-zip}", staff(200)},
		{"GET /api/v1/problems/{api-package}/export", "", staff(200)},
		{"GET /api/v1/problems/{api-package}/files?name=tool.txt", "", signedIn(200)},
		{"GET /api/v1/problems/{api-package-draft}/files?name=tool.txt", "", unseen},
		{"GET /api/v1/problems/{api-package-draft}/files?name=tool.txt&version=1", "", unseen},
		{"GET /api/v1/problems/{api-package}/tests/{api-sample}/input", "", signedIn(200)},
		{"GET /api/v1/problems/{api-package}/tests/{api-secret}/input", "", unseen},
		{"GET /api/v1/problems/{api-package}/tests/{api-secret}/expected", "", unseen},
	}
}
