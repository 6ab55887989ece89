package gotest

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/version"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/problems"
)

// source is a Go file that the build may use. Its tree is incomplete if it has a syntax error, which the compiler words better.
type source struct {
	problems.SourceFile
	tree *ast.File
	// isStudents is false for the instructor's, and isAdded says that no model has its name.
	isStudents, isAdded bool
}

func parse(file problems.SourceFile) *source {
	tree, _ := parser.ParseFile(token.NewFileSet(), file.Name, file.Data, parser.ParseComments|parser.SkipObjectResolution)
	return &source{SourceFile: file, tree: tree}
}

func (s *source) imports() (paths []string) {
	for _, spec := range s.tree.Imports {
		if imported, err := strconv.Unquote(spec.Path.Value); err == nil {
			paths = append(paths, imported)
		}
	}
	return paths
}

// folder is a package with its tests.
type folder struct {
	name, importPath string
	// internal and external are the test files in the package, and those in the one whose name ends in _test.
	sources, internal, external []*source
	// isGiven says that the instructor's files or the models have it.
	isGiven bool
}

func (f *folder) all() []*source { return slices.Concat(f.sources, f.internal, f.external) }

// layout is a project's packages.
type layout struct {
	folders  map[string]*folder
	byImport map[string]*folder
}

func (l *layout) sorted() []*folder {
	return slices.SortedFunc(maps.Values(l.folders), func(a, b *folder) int { return strings.Compare(a.name, b.name) })
}

func isTestFile(name string) bool { return strings.HasSuffix(name, "_test.go") }

var (
	vendored = regexp.MustCompile(`^(.*/)?vendor/`)
	// ignored matches the files in the folders that ./... leaves out.
	ignored = regexp.MustCompile(`(^|/)(testdata|vendor|[._][^/]*)/`)
)

// Admits leaves go.mod alone, since only the instructor's is read.
func (*framework) Admits(_ harness.Project, file problems.SourceFile) bool {
	return !isTestFile(file.Name) && !vendored.MatchString(file.Name)
}

func (f *framework) layOut(project harness.Project, tags []string) *layout {
	l := &layout{folders: map[string]*folder{}, byImport: map[string]*folder{}}
	models := project.Models().Names()
	for i, file := range slices.Concat(project.Suite, project.Submission) {
		isStudents, isAdded := i >= len(project.Suite), i >= len(project.Suite) && !slices.Contains(models, file.Name)
		switch isTest := isTestFile(file.Name); {
		case isTest && (isStudents || ignored.MatchString(file.Name)), !f.builds(file, tags):
		case isStudents && vendored.MatchString(file.Name) && !project.IsUnchanged(file):
		default:
			s := parse(file)
			s.isStudents, s.isAdded = isStudents, isAdded
			l.add(s)
		}
	}
	for _, folder := range l.folders {
		folder.dropStrangers()
	}
	l.name(slices.Concat(project.Suite, project.Models()), f.isInstalled)
	return l
}

// builds applies the constraints in a file's name and in its first lines.
func (f *framework) builds(file problems.SourceFile, tags []string) bool {
	context := build.Context{GOOS: "linux", GOARCH: build.Default.GOARCH, Compiler: "gc", BuildTags: tags}
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(file.Data)), nil }
	release := version.Lang("go" + strings.TrimPrefix(f.sdk.Version(), "Go "))
	for minor := 1; version.Compare("go1."+strconv.Itoa(minor), release) <= 0; minor++ {
		context.ReleaseTags = append(context.ReleaseTags, "go1."+strconv.Itoa(minor))
	}
	if path.Ext(file.Name) != ".go" {
		return false
	}
	matches, err := context.MatchFile(".", path.Base(file.Name))
	return matches || err != nil // the compiler says what is wrong with it
}

func (l *layout) add(s *source) {
	name := path.Dir(s.Name)
	if l.folders[name] == nil {
		l.folders[name] = &folder{name: name}
	}
	f := l.folders[name]
	switch f.isGiven = f.isGiven || !s.isAdded; {
	case !isTestFile(s.Name):
		f.sources = append(f.sources, s)
	case strings.HasSuffix(s.tree.Name.Name, "_test"):
		f.external = append(f.external, s)
	default:
		f.internal = append(f.internal, s)
	}
}

// dropStrangers leaves out a file that a student has added in another package, as a main for trying things out is.
func (f *folder) dropStrangers() {
	files := slices.Concat(f.internal, f.sources)
	if i := slices.IndexFunc(files, func(s *source) bool { return !s.isAdded }); i >= 0 {
		f.sources = slices.DeleteFunc(f.sources, func(s *source) bool {
			return s.isAdded && s.tree.Name.Name != "" && s.tree.Name.Name != files[i].tree.Name.Name
		})
	}
}

var moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)

// name gives each folder an import path: by a vendor folder or a go.mod, or else the one under which files import it.
func (l *layout) name(given problems.Code, isInstalled func(string) bool) {
	assign := func(f *folder, imported string) {
		if f != nil && f.importPath == "" && l.byImport[imported] == nil && isPlain(imported) && !isInstalled(imported) {
			f.importPath, l.byImport[imported] = imported, f
		}
	}
	folders := l.sorted()
	for _, f := range folders {
		if prefix := vendored.FindString(f.name); prefix != "" {
			assign(f, strings.TrimPrefix(f.name, prefix))
		} else {
			assign(f, inModule(f.name, given))
		}
	}
	// What the tests import is never a folder that a student has made up.
	ofTests := map[string]bool{}
	for _, students := range []bool{false, true} {
		for _, f := range folders {
			for _, s := range slices.DeleteFunc(f.all(), func(s *source) bool { return s.isStudents != students }) {
				for _, imported := range s.imports() {
					ofTests[imported] = ofTests[imported] || !students
					if found := l.guess(imported); found != nil && (found.isGiven || !ofTests[imported]) {
						assign(found, imported)
					}
				}
			}
		}
	}
	for i, f := range folders {
		assign(f, path.Join("project", f.name))
		assign(f, "project"+strconv.Itoa(i))
	}
}

var plainPath = regexp.MustCompile(`^\w[\w.~+-]*(/[\w~+-][\w.~+-]*)*$`)

// isPlain reports whether an import path can be the name of an archive, and an argument of the compiler's.
func isPlain(imported string) bool { return plainPath.MatchString(imported) }

// inModule returns a folder's import path by the nearest go.mod, or "".
func inModule(name string, given problems.Code) string {
	for root, rest := name, ""; ; root, rest = path.Dir(root), path.Join(path.Base(root), rest) {
		if i := slices.Index(given.Names(), path.Join(root, "go.mod")); i >= 0 {
			if match := moduleLine.FindSubmatch(given[i].Data); match != nil {
				return path.Join(string(match[1]), rest)
			}
		}
		if root == "." {
			return ""
		}
	}
}

// guess finds the folder that an import path ends in, also below a GOPATH's src, or else the top one if its package is so called.
func (l *layout) guess(imported string) *folder {
	for rest := imported; rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		for _, name := range []string{rest, "src/" + rest} {
			if f := l.folders[name]; f != nil {
				return f
			}
		}
	}
	if top := l.folders["."]; top != nil && len(top.sources) > 0 && top.sources[0].tree.Name.Name == path.Base(imported) {
		return top
	}
	return nil
}

// find returns the project's own package that a file in a folder imports, if it is one.
func (l *layout) find(from *folder, imported string) *folder {
	if build.IsLocalImport(imported) {
		imported = path.Join(from.importPath, imported)
	}
	return l.byImport[imported]
}
