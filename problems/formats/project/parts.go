package project

import (
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gavel/problems"
	"gavel/problems/formats/ziplist"
)

// Upload is a file that a browser sent. Its name has folders if a whole folder was chosen.
type Upload struct {
	Name string
	Size int64
	Data io.ReaderAt
}

// layoutFolders belong to the paths by which tools and tests find files, so they are no wrapping.
var layoutFolders = []string{"src", "test", "tests", "__tests__", "spec", "testdata", "data", "lib", "libs", "include", "resources", ".github"}

// ReadPart reads some files of an assignment, such as its tests, under the limits of a suite. A zip that comes alone
// is unpacked. The code has not passed Check.
func ReadPart(uploads []Upload) (p Project, err error) {
	entries, err := listUploads(uploads)
	if err != nil {
		return p, err
	}
	names := map[string]bool{}
	for _, e := range entries {
		names[e.name] = true
	}
	chosenOneByOne := !IsZip(uploads[0].Name) && !strings.Contains(uploads[0].Name, "/")
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		if chosenOneByOne || strings.HasSuffix("/"+e.name, "/.github/classroom/autograding.json") {
			return false
		}
		leftover, hidden := leftoverIn(e.name, names)
		if leftover != "" && !hidden {
			p.Skipped = append(p.Skipped, leftover)
		}
		return leftover != ""
	})
	switch {
	case len(entries) == 0:
		return Project{}, problems.RefuseCode("there are no files in it but hidden or compiled ones")
	case len(entries) > problems.MaxSuiteFiles:
		return Project{}, problems.RefuseCode("there are too many files: %d, and the limit is %d", len(entries), problems.MaxSuiteFiles)
	}
	wrapping, room := wrappingOf(entries, names), int64(problems.MaxSuiteBytes)
	for _, e := range entries {
		if e.fault != "" {
			return Project{}, problems.RefuseCode("%s %s", problems.QuoteName(e.name), e.fault)
		}
		if room -= e.size; room < 0 {
			return Project{}, problems.RefuseCode("the files together are larger than the limit of %d MiB", problems.MaxSuiteBytes>>20)
		}
		data, err := e.start(e.size + 1) // reading past the end checks the zip's sum
		if err != nil {
			return Project{}, problems.RefuseCode("%s cannot be read: %v", problems.QuoteName(e.name), err)
		}
		p.Code = append(p.Code, problems.SourceFile{Name: norm.NFC.String(e.name[len(wrapping):]), Data: data})
	}
	for i := range p.Skipped {
		p.Skipped[i] = strings.TrimPrefix(p.Skipped[i], wrapping)
	}
	slices.Sort(p.Skipped)
	slices.SortFunc(p.Code, func(a, b problems.SourceFile) int { return strings.Compare(a.Name, b.Name) })
	p.Skipped = slices.Compact(p.Skipped)
	return p, p.Code.CheckNames()
}

func uploaded(uploads []Upload) (entries []entry) {
	for _, u := range uploads {
		open := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(u.Data, 0, u.Size)), nil }
		entries = append(entries, entry{name: u.Name, size: u.Size, open: open})
	}
	return entries
}

func listUploads(uploads []Upload) (entries []entry, err error) {
	if len(uploads) > 1 || !IsZip(uploads[0].Name) {
		return uploaded(uploads), nil
	}
	listed, err := ziplist.Read(uploads[0].Data, uploads[0].Size)
	if err != nil {
		return nil, problems.RefuseCode("%v", err)
	}
	for _, e := range listed {
		if e.Path = path.Clean(e.Path); path.IsAbs(e.Path) || strings.HasPrefix(e.Path, "../") {
			return nil, problems.CheckFileName(e.Path)
		}
		entries = append(entries, zipped(e))
	}
	return entries, nil
}

// wrappingOf returns the folders that hold every file and mean nothing, with a slash at the end.
func wrappingOf(entries []entry, names map[string]bool) (wrapping string) {
	for {
		folder, _, nested := strings.Cut(entries[0].name[len(wrapping):], "/")
		longer := wrapping + folder + "/"
		isOutside := func(e entry) bool { return !strings.HasPrefix(e.name, longer) }
		if !nested || slices.Contains(layoutFolders, folder) || names[longer+"__init__.py"] || slices.ContainsFunc(entries, isOutside) {
			return wrapping
		}
		wrapping = longer
	}
}
