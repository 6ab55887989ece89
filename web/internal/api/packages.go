package api

import (
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/problems/formats/assignment"
	"gavel/problems/formats/icpc"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/transfer"
)

// A client that names no wait expects the outcome, and a package's slow examples take their time.
const defaultImportWait = 2 * time.Minute

func (s server) ImportProblem(c echo.Context, params oapi.ImportProblemParams) error {
	// The use case decides who may; this only keeps a student's upload from being read.
	if err := actor(c).Require(access.Instructor, access.Teach); err != nil {
		return err
	}
	archive, err := streamPackage(c)
	if err != nil {
		return err
	}
	imported, err := s.app.Catalog.ImportPackage(ctx(c), actor(c), catalog.PackageUpload{
		Slug: params.Slug, Course: params.Course, Archive: archive, Encoding: params.Encoding, OnlyImported: params.OnlyImported,
		Code: assignment.Role(params.Code),
	})
	if err == nil {
		imported, err = s.app.Catalog.AwaitPublication(ctx(c), imported, waitOr(c, params.Wait, defaultImportWait))
	}
	switch {
	case err != nil:
		return err
	case !imported.Ended():
		c.Response().Header().Set(echo.HeaderLocation, publicationPath(imported))
		return sendPublication(c, imported)
	case imported.Unchanged:
		return sendPublication(c, imported)
	}
	return created(c, "/problems/"+imported.Version.Slug, publicationJSON(imported))
}

// streamPackage is readFile for what must not be held in memory.
func streamPackage(c echo.Context) (io.Reader, error) {
	const limit = icpc.MaxArchiveBytes + maxBodyBytes // room for a form around it
	if c.Request().ContentLength > limit {
		return nil, catalog.ErrPackageTooLarge
	}
	body := transfer.Receive(c.Response(), c.Request(), limit)
	kind, params, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
	if kind != echo.MIMEMultipartForm || params["boundary"] == "" {
		return body, nil
	}
	part, err := multipart.NewReader(body, params["boundary"]).NextPart()
	if err != nil || part.FileName() == "" {
		return nil, fault.New(fault.Invalid, "a form upload must start with the package's file: options go in the query string")
	}
	return part, nil
}

func (s server) ExportProblem(c echo.Context, slug string) error {
	write, err := s.app.Catalog.ExportPackage(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	return sendZip(c, icpc.ShortName(slug)+".zip", write)
}

func sendZip(c echo.Context, name string, write func(io.Writer) error) error {
	err := write(transfer.Zip(c.Response(), name))
	if err != nil && c.Response().Committed {
		// Breaking the connection is the only way left to say that the zip is not whole.
		return errors.Join(err, http.NewResponseController(c.Response()).SetWriteDeadline(time.Now()))
	}
	return err
}

func (s server) GetProblemFile(c echo.Context, slug string, params oapi.GetProblemFileParams) error {
	kind := cmp.Or(catalog.AssetKind(params.Kind), catalog.Attachment)
	download, err := s.app.Catalog.OpenAsset(ctx(c), actor(c), slug, kind, params.Name, params.Version)
	if err != nil {
		return err
	}
	return transfer.Send(c.Response(), download)
}

func (s server) GetTestInput(c echo.Context, slug string, id uuid.UUID) error {
	return s.sendTestFile(c, slug, id, catalog.TestInput)
}

func (s server) GetTestExpected(c echo.Context, slug string, id uuid.UUID) error {
	return s.sendTestFile(c, slug, id, catalog.TestAnswer)
}

func (s server) sendTestFile(c echo.Context, slug string, id uuid.UUID, part catalog.TestPart) error {
	download, err := s.app.Catalog.OpenTestFile(ctx(c), actor(c), slug, id, part)
	if err != nil {
		return err
	}
	return transfer.Send(c.Response(), download)
}
