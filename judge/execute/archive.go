package execute

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"gavel/problems"
)

// MaxArchiveKB bounds the unpacked files of an Execution.
const MaxArchiveKB = 10240

const (
	maxFiles     = 1000
	maxNameBytes = 255
)

func (e Execution) unpack() ([]problems.SourceFile, error) {
	var files []problems.SourceFile
	if len(e.Archive) > 0 {
		var err error
		if files, err = unzipSources(e.Archive); err != nil {
			return nil, err
		}
	}
	if e.Language == problems.Scripted && !slices.ContainsFunc(files, func(f problems.SourceFile) bool { return f.Name == "run" }) {
		return nil, errors.New(`must hold a script named "run" at its top`)
	}
	return files, nil
}

func unzipSources(data []byte) (files []problems.SourceFile, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("is not a zip archive")
	}
	if len(archive.File) > maxFiles {
		return nil, fmt.Errorf("may hold at most %d files", maxFiles)
	}
	room := uint64(MaxArchiveKB << 10)
	for _, entry := range archive.File {
		name := strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		switch {
		case name == "" || strings.HasSuffix(name, "/") || strings.HasPrefix(name, "__MACOSX/"):
			continue
		case !fs.ValidPath(name) || name == "." || strings.ContainsRune(name, 0):
			return nil, fmt.Errorf("holds %.100q, which is not a path inside the archive", entry.Name)
		case len(name) > maxNameBytes:
			return nil, fmt.Errorf("holds %.100q, whose name has more than %d bytes", entry.Name, maxNameBytes)
		case !entry.Mode().IsRegular():
			return nil, fmt.Errorf("holds %.100q, which is a link or a device", entry.Name)
		case slices.ContainsFunc(files, func(f problems.SourceFile) bool { return pathsClash(f.Name, name) }):
			return nil, fmt.Errorf("holds %.100q twice", entry.Name)
		case entry.UncompressedSize64 > room: // Package zip refuses to read more than is declared.
			return nil, fmt.Errorf("may unpack to at most %d KB", MaxArchiveKB)
		}
		room -= entry.UncompressedSize64
		content, err := readZipped(entry)
		if err != nil {
			return nil, fmt.Errorf("holds %.100q, which cannot be read: %w", entry.Name, err)
		}
		files = append(files, problems.SourceFile{Name: name, Data: content})
	}
	return files, nil
}

// pathsClash reports whether two files are the same, or one would be the other's folder.
func pathsClash(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	rest, found := strings.CutPrefix(b, a)
	return found && (rest == "" || rest[0] == '/')
}

func readZipped(entry *zip.File) ([]byte, error) {
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}
