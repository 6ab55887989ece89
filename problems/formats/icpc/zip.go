package icpc

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var errLongIndex = errors.New("the list of files is too long")

// zipTree lists a zip. Sizes are checked as stated, before anything is unpacked, and a file that passes its own fails to read.
func zipTree(name string, r io.ReaderAt, size int64) (*tree, error) {
	archive, err := openZip(r, size)
	if err != nil {
		return nil, err
	}
	list := listing{}
	var expanded uint64
	for _, file := range archive.File {
		if err := list.addZipped(file); err != nil {
			return nil, err
		}
		if expanded += min(file.UncompressedSize64, maxFileBytes); expanded > max(freeExpansionBytes, maxExpansion*uint64(size)) {
			return nil, tooLarge("the zip expands to more than %d MiB and more than %d times its size", freeExpansionBytes>>20, maxExpansion)
		}
	}
	return newTree(name, list)
}

func openZip(r io.ReaderAt, size int64) (*zip.Reader, error) {
	if size > MaxArchiveBytes {
		return nil, tooLarge("the zip is larger than %d MiB", MaxArchiveBytes>>20)
	}
	index := &indexReader{ReaderAt: r, left: maxIndexBytes}
	archive, err := zip.NewReader(index, size)
	index.done = true
	switch {
	case errors.Is(err, errLongIndex):
		return nil, tooLarge("the package has more than %d files, or their names take more than %d MiB", maxEntries, maxIndexBytes>>20)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // addZipped names the path
		return nil, refusal("the file is not a zip, or is cut short")
	case len(archive.File) > maxEntries:
		return nil, errTooManyFiles()
	}
	return archive, nil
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
			return 0, errLongIndex
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}

func (list listing) addZipped(file *zip.File) error {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the zip format's own; every byte has a meaning
	}
	name = strings.ReplaceAll(name, `\`, "/") // as some Windows tools write it
	if isAbsolute(name) || slices.Contains(strings.Split(name, "/"), "..") {
		return refusal("%s: the path leaves the package", name)
	}
	isFolder := strings.HasSuffix(name, "/") || file.Mode().IsDir()
	if name = path.Clean(name); isFolder || isJunk(name) {
		return nil
	}
	if err := checkPath(name); err != nil {
		return err
	}
	const encrypted = 1
	switch {
	case list[name] != nil:
		return refusal("%s: is in the zip twice", name)
	case file.Flags&encrypted != 0:
		return refusal("%s: is encrypted; make the zip without a password", name)
	case file.UncompressedSize64 > maxFileBytes:
		return errFileTooLarge(name)
	case file.Mode().Type() == fs.ModeSymlink:
		target, err := zippedTarget(file)
		if err != nil {
			return refusal("%s: the link cannot be read: %v", name, err)
		}
		list[name] = &entry{isLink: true, target: target}
	case file.Mode().IsRegular() || file.Mode().Type() == fs.ModeNamedPipe: // zip marks what it read from a pipe so
		list[name] = &entry{size: int64(file.UncompressedSize64), open: file.Open}
	default:
		return errSpecialFile(name)
	}
	return nil
}

func zippedTarget(file *zip.File) (string, error) {
	if file.UncompressedSize64 > maxPathBytes {
		return "", errors.New("it is too long")
	}
	r, err := file.Open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	target, err := io.ReadAll(r)
	return string(target), err
}

func errSpecialFile(name string) *Error {
	return refusal("%s: is neither a file, a folder nor a link", name)
}
