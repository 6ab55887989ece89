package project

import (
	"io"
	"math"
	"path"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/ziplist"
)

// MaxZipBytes leaves room for the history and the compiled files that people zip with their code.
const MaxZipBytes = 32 << 20

// IsZip tells a zip by its name.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// ReadZip reads a zip.
func (r Reader) ReadZip(zip io.ReaderAt, size int64) (Project, error) {
	if size > MaxZipBytes {
		return Project{}, &problems.CodeError{Message: "the zip is larger than the limit of 32 MiB", TooLarge: true}
	}
	listed, err := ziplist.Read(zip, size)
	if err != nil {
		return Project{}, problems.RefuseCode("%v", err)
	}
	entries := make([]entry, len(listed))
	for i, e := range listed {
		entries[i] = zipped(e)
	}
	return r.readListed(entries)
}

// ReadUploadedFolder reads the files of a folder that a browser sent, as it would read a zip of them.
func (r Reader) ReadUploadedFolder(uploads []Upload) (Project, error) {
	return r.readListed(uploaded(uploads))
}

// readListed takes names that nothing has checked yet.
func (r Reader) readListed(listed []entry) (Project, error) {
	names := map[string]bool{}
	for i, e := range listed {
		// Cleaning, and taking a wrapping folder off, would hide these.
		if strings.HasPrefix(e.name, "/") || strings.Index(e.name, ":/") == 1 || slices.Contains(strings.Split(e.name, "/"), "..") {
			return Project{}, problems.CheckFileName(e.name)
		}
		listed[i].name = path.Clean(e.name)
		names[listed[i].name] = true
	}
	var entries []entry
	var skipped []string
	for _, e := range listed {
		switch leftover, hidden := leftoverIn(e.name, names); {
		case leftover == "":
			entries = append(entries, e)
		case !hidden:
			skipped = append(skipped, leftover)
		}
	}
	return r.read(entries, skipped)
}

// leftoverIn returns the outermost folder of a path that is skipped, or else the file if that is, or else "".
func leftoverIn(name string, names map[string]bool) (leftover string, hidden bool) {
	end := 0
	for part := range strings.SplitSeq(name, "/") {
		end += len(part)
		if hidden = isHidden(part); hidden || isBuilt(name[:end], func(beside string) bool { return names[beside] }) {
			return name[:min(end+1, len(name))], hidden
		}
		if end++; end > 2*problems.MaxNameBytes { // such a name is refused anyway
			break
		}
	}
	return "", false
}

func zipped(z ziplist.Entry) entry {
	e := entry{name: z.Path, size: int64(min(z.UncompressedSize64, math.MaxInt32)), open: z.Open}
	switch {
	case z.Encrypted():
		e.fault = "is encrypted: make the zip without a password"
	case !z.Regular():
		e.fault = notRegular
	}
	return e
}
