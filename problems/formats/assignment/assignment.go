// Package assignment sorts the folder that an instructor already has into tests, starter, solution and statement.
// It only decides what each file is. Package icpc opens the folder or the zip, and builds the problem.
package assignment

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/frameworks"
)

// Folder is an instructor's files, without those that IsClutter.
type Folder struct {
	// Name is the folder's own, and may be empty.
	Name string
	// Sizes holds the files by path.
	Sizes map[string]int64
	// Text gives a file's content with plain line ends, as far as it can be read as text.
	Text func(path string) string
	// Code says what the code is, if the folder has only one version of it. By default its look decides.
	Code Role
}

// Role is what a file is taken for.
type Role string

// The roles. A support file is one that the tests need, and that holds none.
const (
	VisibleTests   Role = "visible_tests"
	HiddenTests    Role = "hidden_tests"
	VisibleSupport Role = "visible_support"
	HiddenSupport  Role = "hidden_support"
	Starter        Role = "starter"
	Solution       Role = "solution"
	Statement      Role = "statement"
)

// Words names the role in a sentence.
func (r Role) Words() string { return strings.ReplaceAll(string(r), "_", " ") }

// File is one of the folder's in one role.
type File struct {
	Role Role
	// Path is where it lies in the folder. Name is its place in the project, where tests and code lie over each other.
	Path, Name string
	// Edit, unless it is nil, makes the content from the file's text.
	Edit func(text string) string
	// Why explains a role that was a guess.
	Why string
}

// Assignment is a sorted folder.
type Assignment struct {
	// Name is that of the innermost folder around it. Title and Summary are empty unless its settings state them.
	Name, Title, Summary string
	Credits              problems.Credits
	// Settings have no Files.
	Settings problems.UnitTests
	// Files are in the order of their names. Those of the statement follow one another, and one of them may be a PDF.
	Files []File
	// Images are the paths of those that the statement may show.
	Images []string
	// LeftOut says why a path was, where there is more to say than that nothing needs it.
	LeftOut map[string]string
}

// ErrNoTests says that a folder is no assignment.
var ErrNoTests = errors.New("no file holds tests that Gavel recognises")

// layer is the version of the project that a file belongs to.
type layer int

const (
	base layer = iota // nothing says which
	starter
	solution
)

// item is a file that is being sorted.
type item struct {
	// path is in the folder, and name is in the project.
	path, name string
	size       int64
	layer      layer
	edit       func(string) string
	why        string
	// isPart says that its edit takes a part of the file, which alone is to be looked at.
	isPart bool
	// holdsTests and isSupport make it a file of the suite.
	holdsTests, isSupport bool
	// guarded keeps it from the starter of a repository that is handed out.
	guarded bool
	// shown and hidden are what its name or its place says.
	shown, hidden bool
}

type sorter struct {
	Assignment
	folder Folder
	// items are those that are still to be given a role, in the order of their paths.
	items []*item
	texts map[string]string
	// handedOut says that students get this very folder.
	handedOut bool
}

// maxFiles bounds the work of comparing files with each other.
const maxFiles = 5000

// Sort gives each file its role. An error is safe to show.
func Sort(folder Folder) (*Assignment, error) {
	if len(folder.Sizes) > maxFiles {
		return nil, fmt.Errorf("the folder has %d files, and an assignment's may have %d: give one assignment at a time", len(folder.Sizes), maxFiles)
	}
	s := &sorter{folder: folder, texts: map[string]string{}, Assignment: Assignment{Name: folder.Name, LeftOut: map[string]string{}}}
	for _, name := range slices.Sorted(maps.Keys(folder.Sizes)) {
		s.items = append(s.items, &item{path: name, name: name, size: folder.Sizes[name]})
	}
	s.unwrap()
	if err := s.sortByLayout(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(s.Files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return &s.Assignment, nil
}

// sortByLayout goes by the file that marks a known layout, and else by the files' names and contents.
func (s *sorter) sortByLayout() error {
	layouts := []struct {
		marker string
		sort   func(marker *item) error
	}{
		{exercismFile, s.sortExercism},
		{frameworks.GradescopeScript, s.sortGradescope},
		{frameworks.ClassroomFile, s.sortClassroom},
		{classroomWorkflow, s.sortClassroom},
	}
	for _, layout := range layouts {
		found := s.where(func(f *item) bool { return strings.HasSuffix("/"+f.name, "/"+layout.marker) })
		slices.SortStableFunc(found, func(a, b *item) int { return depth(a.name) - depth(b.name) })
		if len(found) > 1 && found[0].name != layout.marker {
			return errSeveral(strings.TrimSuffix(found[0].name, layout.marker), strings.TrimSuffix(found[1].name, layout.marker))
		}
		if len(found) > 0 {
			return layout.sort(found[0])
		}
	}
	return s.sortProject()
}

func errSeveral(one, other string) error {
	return fmt.Errorf("there are several assignments, %s and %s among them: give one at a time", path.Clean(one), path.Clean(other))
}

// unwrap takes the folders that hold every file off the names, but none that is part of a project.
func (s *sorter) unwrap() {
	for len(s.items) > 0 {
		top, _, nested := strings.Cut(s.items[0].name, "/")
		if !nested || top == "src" || top[0] == '.' || s.named(top+"/__init__.py") != nil ||
			slices.ContainsFunc(s.items, func(f *item) bool { return !strings.HasPrefix(f.name, top+"/") }) {
			return
		}
		for _, f := range s.items {
			f.name = f.name[len(top)+1:]
		}
		s.Name = top
	}
}

// maxSniffedBytes is the size of the largest file that is looked into.
const maxSniffedBytes = 1 << 20

func (s *sorter) text(f *item) string {
	text, known := s.texts[f.path]
	if !known && f.size <= maxSniffedBytes {
		text = s.folder.Text(f.path)
		s.texts[f.path] = text
	}
	if f.isPart && f.edit != nil {
		return f.edit(text)
	}
	return text
}

// textOf joins the texts of files.
func (s *sorter) textOf(files []*item) string {
	var all strings.Builder
	for _, f := range files {
		all.WriteString(s.text(f) + "\n")
	}
	return all.String()
}

func (s *sorter) where(is func(*item) bool) []*item {
	return slices.DeleteFunc(slices.Clone(s.items), func(f *item) bool { return !is(f) })
}

func (s *sorter) named(name string) *item {
	if i := slices.IndexFunc(s.items, func(f *item) bool { return f.name == name }); i >= 0 {
		return s.items[i]
	}
	return nil
}

// leaveOut drops files. The reason may be empty.
func (s *sorter) leaveOut(reason string, is func(*item) bool) {
	for _, f := range s.where(is) {
		if f.name = ""; reason != "" {
			s.LeftOut[f.path] = reason
		}
	}
	s.items = s.where(func(f *item) bool { return f.name != "" })
}

func (s *sorter) take(f *item, role Role) {
	s.Files = append(s.Files, File{Role: role, Path: f.path, Name: f.name, Edit: f.edit, Why: f.why})
}

// takeForSuite gives a file the role that its marks call for.
func (s *sorter) takeForSuite(f *item) {
	switch visible := f.shown && !f.hidden; {
	case f.holdsTests && visible:
		s.take(f, VisibleTests)
	case f.holdsTests:
		s.take(f, HiddenTests)
	case visible:
		s.take(f, VisibleSupport)
	default:
		s.take(f, HiddenSupport)
	}
}

// addEdit has a change follow those that the file has.
func (f *item) addEdit(change func(string) string) {
	if earlier := f.edit; earlier != nil {
		f.edit = func(text string) string { return change(earlier(text)) }
	} else {
		f.edit = change
	}
}

func (f *item) inSuite() bool { return f.holdsTests || f.isSupport }
