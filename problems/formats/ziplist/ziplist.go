// Package ziplist lists a zip that somebody sent, without trusting it and without unpacking anything.
package ziplist

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// MaxIndexBytes bounds a zip's list of names, which is held in memory.
const MaxIndexBytes = 8 << 20

// Why a zip cannot be listed.
var (
	ErrLongIndex = errors.New("the zip's list of files is too long")
	ErrNotZip    = errors.New("the file is not a zip, or is cut short")
)

// Entry is a file, a link or a device. Its size is as stated, and one that passes its own fails to read.
type Entry struct {
	*zip.File
	// Path is in UTF-8 with slashes, and is otherwise as it was written: it may be absolute or hold "..".
	Path string
}

// Encrypted reports whether the entry needs a password.
func (e Entry) Encrypted() bool { return e.Flags&1 != 0 }

// Regular reports whether the entry is a plain file. The program zip marks what it read from a pipe as a pipe.
func (e Entry) Regular() bool { return e.Mode().IsRegular() || e.Mode().Type() == fs.ModeNamedPipe }

// Read lists a zip, leaving out its folders.
func Read(r io.ReaderAt, size int64) (entries []Entry, err error) {
	index := &indexReader{ReaderAt: r, left: MaxIndexBytes}
	archive, err := zip.NewReader(index, size)
	index.done = true
	switch {
	case errors.Is(err, ErrLongIndex):
		return nil, ErrLongIndex
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // the caller names the path
		return nil, ErrNotZip
	}
	for _, file := range archive.File {
		name := file.Name
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // the zip format's own; every byte has a meaning
		}
		name = strings.ReplaceAll(name, `\`, "/") // as some Windows tools write it
		if !strings.HasSuffix(name, "/") && !file.Mode().IsDir() {
			entries = append(entries, Entry{file, name})
		}
	}
	return entries, nil
}

// indexReader bounds what is read until the zip's list of files is done.
type indexReader struct {
	io.ReaderAt
	left int
	done bool
}

func (r *indexReader) ReadAt(p []byte, offset int64) (int, error) {
	if !r.done {
		if r.left -= len(p); r.left < 0 {
			return 0, ErrLongIndex
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}
