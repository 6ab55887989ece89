package api

import (
	"cmp"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/paging"
)

func unitTestsOf(programs *programReader, body *oapi.UnitTests) *problems.UnitTests {
	if body == nil {
		return nil
	}
	suite := &problems.UnitTests{
		Language: body.Language, Framework: body.Framework, Recognised: body.Framework == body.RecognisedAs,
		Environment: body.Environment, RunSkipped: body.RunSkipped, Options: body.Options,
	}
	for i, given := range body.Files {
		file := problems.SuiteFile{SourceFile: problems.SourceFile{Name: given.Path}, Visible: given.Visible}
		if given.Sha256 != "" && given.Content == nil && given.ContentBase64 == nil {
			file.Stored = &filestore.File{Hash: given.Sha256} // the catalog knows its size, if it is the problem's
		} else {
			var err error
			file.SourceFile, err = fileOf("unit_tests.files", i, oapi.File{Path: given.Path, Content: given.Content, ContentBase64: given.ContentBase64})
			programs.err = cmp.Or(programs.err, err)
		}
		suite.Files = append(suite.Files, file)
	}
	return suite
}

func unitTestsJSON(suite *problems.UnitTests) *oapi.UnitTests {
	if suite == nil {
		return nil
	}
	body := &oapi.UnitTests{
		Language: suite.Language, Framework: suite.Framework, Environment: suite.Environment, RunSkipped: suite.RunSkipped,
		Options: suite.Options, Files: paging.Map(suite.Files, suiteFileJSON),
	}
	if suite.Recognised {
		body.RecognisedAs = suite.Framework
	}
	return body
}

func suiteFileJSON(file problems.SuiteFile) oapi.SuiteFile {
	if file.Stored != nil {
		return oapi.SuiteFile{Path: file.Name, Sha256: file.Stored.Hash, Size: file.Stored.Size, Visible: file.Visible}
	}
	inline := sourceFileJSON(file.SourceFile)
	return oapi.SuiteFile{Path: file.Name, Content: inline.Content, ContentBase64: inline.ContentBase64, Visible: file.Visible}
}
