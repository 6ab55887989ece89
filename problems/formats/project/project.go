// Package project reads a person's code from a zip or a folder, and leaves out what their tools left there.
package project

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gavel/problems"
)

// Project is code that has passed Check, sorted by name, without the folders that wrap all of it.
// Refusals are of the type *problems.CodeError.
type Project struct {
	Code problems.Code
	// Skipped names what was left out, a folder with a slash at its end. What systems hide from people is not listed.
	Skipped []string
	// Copies names the files that were left out because they are Provided.
	Copies []string
}

// Reader reads code for one problem.
type Reader struct {
	// Provided names the files that the problem has itself. A student's copies are left out, and no limit counts them.
	Provided []string
}

// ReadZip reads a zip for any problem.
func ReadZip(r io.ReaderAt, size int64) (Project, error) { return Reader{}.ReadZip(r, size) }

// ReadFolder reads a folder for any problem.
func ReadFolder(folder fs.FS, paths ...string) (Project, error) {
	return Reader{}.ReadFolder(folder, paths...)
}

// library matches what comes with an assignment's tests, and is too large to be handed in.
var library = regexp.MustCompile(`(^|/)(catch\.hpp|catch_amalgamated\.[ch]pp|[^/]*\.jar)$`)

// entry is a file that is listed, and not yet read.
type entry struct {
	name string
	size int64
	open func() (io.ReadCloser, error)
	// fault says why it cannot be read, such as "is a link". That matters only if it is not skipped.
	fault string
}

// read applies the limits to the listed sizes, so that nothing large is unpacked.
func (r Reader) read(entries []entry, skipped []string) (Project, error) {
	var p Project
	var total int64
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		compiled := e.fault == "" && path.Ext(e.name) == "" && len(entries) <= maxSniffed && isExecutable(e)
		if compiled {
			skipped = append(skipped, e.name)
		}
		return compiled
	})
	if len(entries) == 0 {
		return p, problems.RefuseCode("there is no source code in it, only folders, hidden files or compiled files")
	}
	unwrap(entries, skipped)
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		provided, isLibrary := slices.Contains(r.Provided, e.name), e.size > problems.MaxFileBytes && library.MatchString(e.name)
		if provided {
			p.Copies = append(p.Copies, e.name)
		} else if isLibrary {
			skipped = append(skipped, e.name)
		}
		return provided || isLibrary
	})
	if len(entries) == 0 {
		return p, problems.RefuseCode("there is no code of yours in it, only tests and libraries")
	}
	if err := problems.CheckFileCount(len(entries)); err != nil {
		return p, err
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	for _, e := range entries {
		if e.fault != "" {
			return Project{}, problems.RefuseCode("%s %s", problems.QuoteName(e.name), e.fault)
		}
		total += e.size
		if err := problems.CheckFileSize(e.name, e.size, total); err != nil {
			return Project{}, err
		}
		data, err := e.start(problems.MaxFileBytes + 1)
		if err != nil {
			return Project{}, problems.RefuseCode("%s cannot be read: %v", problems.QuoteName(e.name), err)
		}
		// macOS takes accents apart, and an import would then miss the file.
		p.Code = append(p.Code, problems.SourceFile{Name: norm.NFC.String(e.name), Data: data})
	}
	slices.Sort(p.Copies)
	slices.Sort(skipped)
	p.Skipped = slices.Compact(skipped)
	return p, p.Code.Check()
}

// unwrap takes the folders that hold every file off the names. A Python package stays, since imports name it.
func unwrap(entries []entry, skipped []string) {
	for {
		folder := entries[0].name[:strings.IndexByte(entries[0].name, '/')+1]
		if folder == "" || slices.ContainsFunc(entries, func(e entry) bool { return !strings.HasPrefix(e.name, folder) || e.name == folder+"__init__.py" }) {
			return
		}
		for i := range entries {
			entries[i].name = entries[i].name[len(folder):]
		}
		for i := range skipped {
			skipped[i] = strings.TrimPrefix(skipped[i], folder)
		}
	}
}

// start returns the first bytes of the file.
func (e entry) start(limit int64) ([]byte, error) {
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// maxSniffed is the number of files beyond which a project is refused without a look into any.
const maxSniffed = 2 * problems.MaxCodeFiles

// isExecutable knows what a compiler writes on Linux and macOS, where it has no extension.
func isExecutable(e entry) bool {
	magic, _ := e.start(4) // reading it whole reports the error
	return bytes.Equal(magic, []byte("\x7fELF")) || bytes.Equal(magic, []byte("\xcf\xfa\xed\xfe"))
}
