package api

import (
	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
)

func setupOf(body oapi.NewTest) (setup catalog.NewSetup, err error) {
	setup = catalog.NewSetup{Transcript: body.Transcript, Arguments: body.Arguments, Compare: problems.OutputRule(body.Compare)}
	if len(body.Files) > 0 {
		if setup.Files, err = filesOf("files", body.Files); err != nil {
			return setup, err
		}
	}
	for _, file := range body.ExpectedFiles {
		read := problems.Code{{Name: file.Path}}
		if file.Content != nil || file.ContentBase64 != nil {
			if read, err = filesOf("expected_files", []oapi.File{file}); err != nil {
				return setup, err
			}
		}
		setup.ExpectedFiles = append(setup.ExpectedFiles, read...)
	}
	return setup, nil
}

func testFilesJSON(version catalog.Version, test catalog.Test, files []problems.Asset, nameOf func(catalog.Test, problems.Asset) string) []oapi.ProblemFile {
	return paging.Map(files, func(file problems.Asset) oapi.ProblemFile {
		return fileJSON(version, catalog.Attachment, nameOf(test, file), file)
	})
}

func sampleJSON(version catalog.Version, sample catalog.Test) oapi.Sample {
	test := testJSON(version, sample)
	return oapi.Sample{
		ID: test.ID, Input: test.Input, Expected: test.Expected,
		Arguments: test.Arguments, Files: test.Files, ExpectedFiles: test.ExpectedFiles, Compare: test.Compare, Transcript: test.Transcript,
	}
}
