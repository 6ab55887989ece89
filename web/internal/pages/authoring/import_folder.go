package authoring

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
)

// folderZip reads the files of a folder that a browser sends as one zip, without holding any of them in memory.
type folderZip struct {
	parts *multipart.Reader
	// part is being copied to file, and is nil after the last.
	part    *multipart.Part
	file    io.Writer
	archive *zip.Writer
	ready   bytes.Buffer
}

func zipFolder(first *multipart.Part, rest *multipart.Reader) io.Reader {
	z := &folderZip{part: first, parts: rest}
	z.archive = zip.NewWriter(&z.ready)
	return z
}

func (z *folderZip) Read(p []byte) (int, error) {
	for z.ready.Len() == 0 && z.part != nil {
		if err := z.advance(); err != nil {
			return 0, err
		}
	}
	return z.ready.Read(p)
}

func (z *folderZip) advance() (err error) {
	const step = 32 << 10
	if z.file == nil {
		// FileName would take the folders off.
		_, disposition, _ := mime.ParseMediaType(z.part.Header.Get("Content-Disposition"))
		if z.file, err = z.archive.CreateHeader(&zip.FileHeader{Name: disposition["filename"]}); err != nil {
			return err
		}
	}
	if _, err = io.CopyN(z.file, z.part, step); !errors.Is(err, io.EOF) {
		return err
	}
	z.file = nil
	// Only a bare EOF is the form's proper end.
	if z.part, err = z.parts.NextPart(); err == io.EOF || err == nil && z.part.FormName() != folderField { //nolint:errorlint // see above
		z.part = nil
		return z.archive.Close()
	}
	return err
}
