package api

import (
	"slices"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/transfer"
)

func (s server) GetStarter(c echo.Context, slug string, params oapi.GetStarterParams) error {
	write, err := s.app.Catalog.StarterZip(ctx(c), actor(c), slug, params.Version)
	if err != nil {
		return err
	}
	return sendZip(c, slug+".zip", write)
}

func (s server) GetSuiteFile(c echo.Context, slug string, params oapi.GetSuiteFileParams) error {
	download, err := s.app.Catalog.OpenSuiteFile(ctx(c), actor(c), slug, params.Path, params.Version)
	if err != nil {
		return err
	}
	return transfer.Send(c.Response(), download)
}

// starterSource is the first of the starter's sources in a language.
func starterSource(version catalog.Version, language judge.Language) string {
	code := version.Starter(language)
	if i := slices.IndexFunc(code, func(file problems.SourceFile) bool { return language.IsSource(file.Name) }); i >= 0 {
		return string(code[i].Data)
	}
	return code.Source()
}

// starterFilesOf keeps an empty list apart from none, since only the former removes the files.
func starterFilesOf(files []oapi.File) (problems.Code, error) {
	switch {
	case files == nil:
		return nil, nil
	case len(files) == 0:
		return problems.Code{}, nil
	}
	return filesOf("starter_files", files)
}

// starterFilesJSON is absent if there are none.
func starterFilesJSON(code problems.Code) []oapi.File {
	if len(code) == 0 {
		return nil
	}
	return filesJSON(code, "")
}
