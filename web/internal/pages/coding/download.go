package coding

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/transfer"
)

// download sends a submission's only file, the file that ?path= names, or else a zip of all.
func (h handlers) download(c echo.Context) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	submission, err := h.submissions.Get(c.Request().Context(), site.Actor(c), id)
	if err != nil {
		return err
	}
	code := submission.NamedCode()
	if name := c.QueryParam("path"); name != "" {
		code = slices.DeleteFunc(code, func(file problems.SourceFile) bool { return file.Name != name })
	}
	switch len(code) {
	case 0:
		return fault.New(fault.NotFound, "this submission has no such file")
	case 1:
		return transfer.Send(c.Response(), catalog.Download{
			ReadCloser: io.NopCloser(bytes.NewReader(code[0].Data)), Name: path.Base(code[0].Name), Size: int64(code.Size()),
		})
	}
	archive := zip.NewWriter(transfer.Zip(c.Response(), submission.Problem+"-"+submission.Username+".zip"))
	for _, file := range code {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: submission.CreatedAt})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
