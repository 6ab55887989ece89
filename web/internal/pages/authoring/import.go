package authoring

import (
	"io"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/problems/formats/assignment"
	"gavel/problems/formats/icpc"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
	"gavel/web/internal/transfer"
)

const (
	// uploadLimit leaves room for the form around the archive.
	uploadLimit   = icpc.MaxArchiveBytes + 64<<10
	maxFieldBytes = 1 << 10
	archiveField  = "archive"
	folderField   = "folder"
)

func showImport(c echo.Context, form ui.Form) error { return renderImport(c, form, nil) }

func renderImport(c echo.Context, form ui.Form, causes []string) error {
	options, err := audiences(c, "")
	if err != nil {
		return err
	}
	return site.Render(c, "Import a folder or a package", ui.Wide, importPage(form, options, causes))
}

func (h handlers) importPackage(c echo.Context) error {
	request := c.Request()
	request.Body = io.NopCloser(transfer.Receive(c.Response(), request, uploadLimit))
	request.PostForm = url.Values{}
	archive, err := findArchive(c)
	var check catalog.Publication
	if err == nil {
		check, err = h.catalog.ImportPackage(request.Context(), site.Actor(c), catalog.PackageUpload{
			Slug: strings.TrimSpace(request.PostForm.Get("slug")), Course: request.PostForm.Get("course"), Archive: archive,
			Encoding: request.PostForm.Get("encoding"), Code: assignment.Role(request.PostForm.Get("code")),
		})
	}
	if err != nil {
		_, _ = io.Copy(io.Discard, request.Body) // a browser shows no answer until it has sent everything
		return refuseImport(c, err)
	}
	message := "The package is imported."
	if check.Taken != nil {
		message = "The files are imported. Below is what each was taken for."
	}
	if check.Unchanged {
		message = "The problem already matches this package, so nothing changed."
	}
	return site.Redirect(c, path(check.Version.Slug, "publish"), message)
}

// findArchive reads the fields into the request's PostForm, up to the zip or the folder, which the form has last.
func findArchive(c echo.Context) (io.Reader, error) {
	missing := fault.Field(archiveField, "choose a folder or a zip file")
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return nil, missing
	}
	const fields = 12 // more than the form has
	for range fields {
		part, err := parts.NextPart()
		if err != nil {
			break
		}
		if part.FormName() == archiveField && part.FileName() != "" {
			return part, nil
		}
		if part.FormName() == folderField && part.FileName() != "" {
			return zipFolder(part, parts), nil
		}
		text, err := io.ReadAll(io.LimitReader(part, maxFieldBytes))
		if err != nil {
			break
		}
		c.Request().PostForm.Set(part.FormName(), string(text))
	}
	return nil, missing
}

// refuseImport lists the package's faults, and puts the others at their fields.
func refuseImport(c echo.Context, err error) error {
	return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
		var causes []string
		for _, detail := range fault.From(err).Details {
			if detail.Field != "encoding" {
				causes = append(causes, site.Sentence(detail.Message))
			}
		}
		delete(form.Errors, archiveField)
		return renderImport(c, form, causes)
	})
}

func (h handlers) export(c echo.Context) error {
	write, err := h.catalog.ExportPackage(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	return write(transfer.Zip(c.Response(), icpc.ShortName(c.Param("slug"))+".zip"))
}
