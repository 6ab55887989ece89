package api

import (
	"cmp"
	"fmt"
	"net/url"

	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
)

const (
	kindFunction = "function"
	kindStdio    = "stdio"
)

func kindOf(problem problems.Problem) string {
	if problem.Stdio != nil {
		return kindStdio
	}
	return kindFunction
}

func fileJSON(version catalog.Version, kind catalog.AssetKind, name string, asset problems.Asset) oapi.ProblemFile {
	query := url.Values{"kind": {string(kind)}, "name": {name}}
	return oapi.ProblemFile{Name: asset.Name, Size: asset.Size, URL: fmt.Sprintf("%s/problems/%s/files?%s", Prefix, version.Slug, query.Encode())}
}

func sampleFilesJSON(version catalog.Version, sample catalog.Test) []oapi.ProblemFile {
	return paging.Map(version.SetupOf(sample).Files, func(file problems.Asset) oapi.ProblemFile {
		return fileJSON(version, catalog.Attachment, catalog.SampleFileName(sample, file), file)
	})
}

// addPackageParts adds what only a package can bring.
func addPackageParts(body *oapi.Problem, version catalog.Version) {
	files := func(kind catalog.AssetKind, assets ...problems.Asset) []oapi.ProblemFile {
		return paging.Map(assets, func(asset problems.Asset) oapi.ProblemFile { return fileJSON(version, kind, asset.Name, asset) })
	}
	body.Images, body.Attachments = files(catalog.Image, version.Images...), files(catalog.Attachment, version.Attachments...)
	if pdf := version.StatementPDF; pdf != nil {
		body.StatementPdf = files(catalog.StatementPDF, problems.Asset{Name: version.Slug + ".pdf", File: *pdf})[0]
	}
	credits := version.Credits
	body.Credits = oapi.Credits{
		Authors: credits.Authors, Source: credits.Source, SourceURL: credits.SourceURL, License: credits.License, RightsOwner: credits.RightsOwner,
	}
	if stdio := version.Stdio; stdio != nil {
		body.Interactive, body.Dialogues, body.Languages = stdio.Interactive, stdio.Dialogues, stdio.Languages
	}
}

func stdioOf(body *oapi.Stdio) *problems.Stdio {
	if body == nil {
		return nil
	}
	return new(catalog.WithValidatorFlags(problems.Stdio{
		OutputValidators: paging.Map(body.OutputValidators, readProgram), InputValidators: paging.Map(body.InputValidators, readProgram),
		Interactive: body.Interactive, Languages: body.Languages, Compare: problems.OutputRule(body.Compare),
	}, body.ValidatorFlags))
}

func stdioJSON(stdio *problems.Stdio) *oapi.Stdio {
	if stdio == nil {
		return nil
	}
	program := func(p problems.Program) oapi.AuthorProgram { return programJSON(&p) }
	return &oapi.Stdio{
		OutputValidators: paging.Map(stdio.OutputValidators, program), InputValidators: paging.Map(stdio.InputValidators, program),
		Interactive: stdio.Interactive, Languages: stdio.Languages, ValidatorFlags: catalog.ValidatorFlags(stdio),
		Compare: string(cmp.Or(stdio.Compare, problems.ByTokens)),
	}
}
