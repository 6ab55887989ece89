// Package python runs unittest, pytest and doctest.
package python

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

// Finder finds one of the three frameworks, by its ID.
func Finder(id string) harness.Finder {
	return func(ctx context.Context, _ kit.Toolchain, env environment.Description) (harness.Framework, error) {
		interpreter, err := Find(ctx, env)
		if err == nil && id == frameworks.Pytest && !interpreter.Has("pytest") {
			err = errors.New("install pytest (Debian: python3-pytest)")
		}
		sight, _ := frameworks.Named(id)
		return framework{interpreter, sight}, err
	}
}

// framework is also a harness.SyntaxChecker.
type framework struct {
	Interpreter
	sight frameworks.Framework
}

// configuration matches what Python or pytest would read or load unasked, or in place of a source.
var configuration = regexp.MustCompile(`(?i)(^|/)(conftest\.py|(site|user)customize[^/]*|\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml|` +
	`pyvenv\.cfg|__pycache__|\.hypothesis|[^/]*\.(dist|egg)-info|[^/]*\.(pth|pyc|so))(/|$)`)

// Admits refuses a module that would be imported in place of the instructor's, the standard library's or a library's
// that the tests use.
func (i Interpreter) Admits(project harness.Project, file problems.SourceFile) bool {
	if configuration.MatchString(file.Name) {
		return false
	}
	if !isPython(file) {
		return true
	}
	roots := rootsOf(project)
	for _, module := range modulesOf(roots, file.Name) {
		top, _, _ := strings.Cut(module, ".")
		provides := func(files problems.Code, module string) bool {
			return slices.ContainsFunc(files, func(other problems.SourceFile) bool {
				return isPython(other) && slices.Contains(modulesOf(roots, other.Name), module)
			})
		}
		isUsed := slices.ContainsFunc(project.Suite, func(test problems.SourceFile) bool { return bytes.Contains(test.Data, []byte(top)) })
		isLibrary := slices.Contains(i.Standard, top) || slices.Contains(ownModules, top) || i.Has(top) && isUsed
		// A package of the assignment may be named like a library.
		isAssigned := slices.ContainsFunc(slices.Concat(project.Original, project.Suite), func(other problems.SourceFile) bool {
			return strings.Contains("/"+other.Name, "/"+top+"/")
		})
		if provides(project.Suite, module) || isLibrary && !isAssigned {
			return false
		}
	}
	return true
}

var ownModules = []string{"pytest", "_pytest", "pluggy", "py", "iniconfig", "gradescope_utils", "gavel_runner"}

func isPython(file problems.SourceFile) bool { return path.Ext(file.Name) == ".py" }

// modulesOf lists the names by which a file can be imported.
func modulesOf(roots []string, file string) (names []string) {
	for _, root := range roots {
		if below, ok := strings.CutPrefix(file, root+"/"); ok || root == "." {
			names = append(names, strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(below, ".py"), "/__init__"), "/", "."))
		}
	}
	return names
}

// rootsOf lists the folders that imports start from: the project's, each that holds a module or a top package, and
// those of the tests, which may import their neighbours in either way.
func rootsOf(project harness.Project) []string {
	all := slices.Concat(project.Original, project.Starter, project.Suite)
	roots := []string{"."}
	var last []string
	for _, file := range kit.Filter(all, isPython) {
		folder := path.Dir(file.Name)
		if slices.Contains(project.Suite.Names(), file.Name) && strings.Contains(strings.ToLower(path.Base(file.Name)), "test") {
			last = append(last, folder)
		}
		for folder != "." && slices.Contains(all.Names(), folder+"/__init__.py") {
			folder = path.Dir(folder)
		}
		roots = append(roots, folder)
		if strings.HasPrefix(folder, "src/") {
			roots = append(roots, "src")
		}
	}
	var distinct []string
	for _, root := range append(roots, last...) {
		if !slices.Contains(distinct, root) {
			distinct = append(distinct, root)
		}
	}
	return distinct
}

func (f framework) Build(ctx context.Context, w *kit.Workshop, project harness.Project) (harness.Launch, error) {
	tests := kit.Filter(project.Suite, f.sight.HoldsTests)
	task := map[string]any{
		"framework": f.sight.ID, "roots": rootsOf(project), "run_skipped": project.RunSkipped, "tests": append([]string{}, tests.Names()...),
	}
	if f.sight.ID == frameworks.Doctest {
		starter := kit.Filter(project.Starter, func(file problems.SourceFile) bool {
			return isPython(file) && f.sight.HoldsTests(file) && !slices.Contains(tests.Names(), file.Name)
		})
		task["starter"] = append([]string{}, starter.Names()...)
		listing, err := f.readSources(ctx, w, slices.Concat(tests, starter), "doctests", slices.Concat(tests, starter).Names()...)
		if err != nil {
			return harness.Launch{}, err
		}
		if err := w.Put("doctests.json", listing); err != nil {
			return harness.Launch{}, err
		}
	}
	description, err := json.Marshal(task)
	if err != nil {
		return harness.Launch{}, err
	}
	return harness.Launch{Args: f.Module("__main__"), Env: f.Env()}, w.Put("task.json", description)
}

// readSources runs sources.py in a working folder that holds the files for just that long.
func (f framework) readSources(ctx context.Context, w *kit.Workshop, files problems.Code, command string, args ...string) ([]byte, error) {
	for _, file := range files {
		if err := w.Box.PutWork(file.Name, bytes.NewReader(file.Data)); err != nil {
			return nil, err
		}
	}
	limits := w.Limits
	w.Limits.KeepBytes = int(limits.OutputBytes)
	output, err := w.Run(ctx, nil, slices.Concat([]string{f.Python(), "-I", "-S", kit.AddOnDir + "/lib/gavel_runner/sources.py", command}, args)...)
	w.Limits = limits
	return output, errors.Join(err, w.Box.Wipe())
}

func (f framework) Redact(ctx context.Context, w *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error) {
	if !isPython(file) {
		return file.Data, nil // it is one doctest
	}
	return f.readSources(ctx, w, problems.Code{file}, "redact", append([]string{file.Name}, keep...)...)
}

func (f framework) CheckSyntax(ctx context.Context, w *kit.Workshop, files problems.Code) error {
	_, err := f.readSources(ctx, w, nil, "check", kit.Paths(kit.Filter(files, isPython))...)
	return err
}

// anyName is a module that has every name.
const anyName = `def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    from unittest.mock import MagicMock
    return MagicMock()
`

func (f framework) Sketch(project harness.Project) problems.Code {
	sketch := slices.Clone(project.Submission)
	for i, file := range sketch {
		if isPython(file) && f.sight.ID != frameworks.Doctest {
			sketch[i].Data = []byte(anyName)
		}
	}
	return sketch
}
