package icpc

import (
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gavel/problems/formats/assignment"
	"gavel/problems/frameworks"
)

// entry is a file or a link, as a zip or a folder lists it.
type entry struct {
	size   int64
	open   func() (io.ReadCloser, error)
	isLink bool
	target string
}

// listing holds entries by path. Folders are implied.
type listing map[string]*entry

// tree is a package's files. Links are resolved by name alone, so the
// operating system never follows one, and nothing outside can be reached.
type tree struct {
	// name is the package's own, if it has one.
	name  string
	files listing
	// paths are the keys of files, sorted.
	paths []string
	// strays are links that lead to no file in the package, and on which no verdict of a package depends.
	strays listing
	bytes  int64
	// isAssignment says that it is no package, so it keeps the dot files that are no clutter.
	isAssignment bool
}

// isJunk reports whether a path is one that systems and editors leave behind, or git's.
func isJunk(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		hidden := strings.HasPrefix(part, ".") && part != timeLimitFile
		if hidden || slices.Contains([]string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "Icon\r"}, part) {
			return true
		}
	}
	return false
}

// isPackage tells a package from an instructor's own folder, by the paths that are no junk.
func isPackage(paths []string) bool {
	levelOf := func(names ...string) int {
		level := maxDepth
		for _, p := range paths {
			if slices.Contains(names, path.Base(p)) {
				level = min(level, strings.Count(p, "/"))
			}
		}
		return level
	}
	return levelOf(problemFile, iniFile) < levelOf(frameworks.GradescopeScript) // which may grade with a package inside it
}

// isClutter is isJunk for an instructor's own folder.
func isClutter(name string, exists func(string) bool) bool {
	for ; name != ""; name = parent(name) {
		if assignment.IsClutter(name, exists) {
			return true
		}
	}
	return false
}

func checkPath(name string) *Error {
	switch {
	case len(name) > maxPathBytes || strings.Count(name, "/") >= maxDepth:
		return refusal("%.100s: a path may have at most %d bytes and %d levels", name, maxPathBytes, maxDepth)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) || strings.Contains(name, `\`):
		return refusal("%q: a name must be UTF-8, without control characters or backslashes", name)
	}
	return nil
}

// newTree takes what is in a folder of a listing, and resolves its links.
func newTree(name, folder string, list listing, isAssignment bool) (*tree, error) {
	if folder != "" {
		name = path.Base(folder)
		inner := listing{}
		for p, e := range list {
			if rest, ok := strings.CutPrefix(p, folder+"/"); ok {
				inner[rest] = e
			}
		}
		list = inner
	}
	l := linker{list: list, paths: slices.Sorted(maps.Keys(list)), tree: &tree{name: name, files: listing{}, strays: listing{}, isAssignment: isAssignment}}
	for _, p := range l.paths {
		if len(under(l.paths, p)) > 0 {
			return nil, refusal("%s: is both a folder and a file or link", p)
		}
		if err := l.add(p, p); err != nil {
			return nil, err
		}
	}
	if len(l.causes) > 0 {
		return nil, newError(l.causes)
	}
	l.tree.paths = slices.Sorted(maps.Keys(l.tree.files))
	return l.tree, nil
}

// packageTree finds the package in a listing.
func packageTree(name string, list listing) (*tree, error) {
	roots := map[string]bool{}
	for p := range list {
		if folder, base := path.Split(p); base == problemFile || base == iniFile {
			roots[strings.TrimSuffix(folder, "/")] = true
		}
	}
	found := slices.Sorted(maps.Keys(roots))
	switch {
	case len(found) == 0:
		return nil, refusal("%s is missing: this is not a problem package", problemFile)
	case found[0] != "" && len(found) > 1:
		return nil, refusal("there are several packages, %s and %s among them: give one at a time", found[0], found[1])
	}
	return newTree(name, found[0], list, false)
}

// wrapper gives the one folder that holds all that is listed, or "".
func (list listing) wrapper() (folder string) {
	for p := range list {
		top, _, nested := strings.Cut(p, "/")
		if !nested || folder != "" && folder != top {
			return ""
		}
		folder = top
	}
	return folder
}

// under gives the sorted paths that are inside a folder, at any depth.
func under(paths []string, folder string) []string {
	if folder == "" {
		return paths
	}
	start, _ := slices.BinarySearch(paths, folder+"/")
	end, _ := slices.BinarySearch(paths, folder+string(rune('/'+1)))
	return paths[start:end]
}

func (t *tree) has(name string) bool { return t.files[name] != nil }

func (t *tree) under(folder string) []string { return under(t.paths, folder) }

// children gives the paths of the files and folders that are directly in a folder.
func (t *tree) children(folder string) []string {
	var found []string
	for _, p := range t.under(folder) {
		first, _, _ := strings.Cut(p[len(folder)+1:], "/")
		found = append(found, folder+"/"+first)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// copyTo streams a file. A fault of the archive is an *Error, and one of w is returned as it is.
func (t *tree) copyTo(w io.Writer, name string) error {
	return t.stream(name, func(r io.Reader) error {
		_, err := io.Copy(w, r)
		return err
	})
}

// stream hands a file's bytes to use, and tells the file's faults from those of use.
func (t *tree) stream(name string, use func(io.Reader) error) error {
	e := t.files[name]
	file, err := e.open()
	if err != nil {
		return refusal("%s: cannot be read: %v", name, err)
	}
	defer file.Close()
	source := &watchedReader{r: file, left: e.size}
	err = use(source)
	if source.err != nil {
		return refusal("%s: cannot be read: %v", name, source.err)
	}
	return err
}

// watchedReader holds a file to its listed size, and remembers a failure.
type watchedReader struct {
	r    io.Reader
	left int64
	err  error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.r.Read(p)
	if w.left -= int64(n); w.left < 0 {
		n, err = 0, errors.New("it is longer than listed")
	}
	if err != nil && !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}
