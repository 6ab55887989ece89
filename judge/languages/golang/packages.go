package golang

import (
	"context"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems"
)

// packagesDir, in /tmp, holds an archive for each of the program's own packages, named by its import path.
const packagesDir = "packages"

// project is a program's sources by folder. Each folder is a package.
type project struct {
	folders map[string]problems.Code
	// module is the path that go.mod gives to the folder root, if there is a go.mod.
	module, root string
	// compiled is false for an import path while the packages that it imports are being compiled.
	compiled map[string]bool
}

var moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)

func newProject(files problems.Code) *project {
	p := &project{folders: map[string]problems.Code{}, compiled: map[string]bool{}}
	for _, file := range files {
		folder := path.Dir(file.Name)
		if len(files) == 1 || isSource(file) {
			p.folders[folder] = append(p.folders[folder], file)
		} else if path.Base(file.Name) == "go.mod" {
			if match := moduleLine.FindSubmatch(file.Data); match != nil {
				p.module, p.root = string(match[1]), folder
			}
		}
	}
	return p
}

func isSource(file problems.SourceFile) bool {
	return strings.EqualFold(path.Ext(file.Name), ".go") && !strings.HasSuffix(file.Name, "_test.go")
}

// find returns the files of an imported package, if it is the program's own. Without a go.mod, any module path will do.
func (p *project) find(imported string) problems.Code {
	// The compiler would read an argument that starts with @ as the name of a file of options.
	if !fs.ValidPath(imported) || imported[0] == '@' || slices.Contains(offered, imported) {
		return nil
	}
	if rest, inModule := strings.CutPrefix(imported+"/", p.module+"/"); inModule {
		return p.folders[path.Join(p.root, rest)]
	}
	for rest := imported; rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		if files := p.folders[rest]; files != nil {
			return files
		}
	}
	return nil
}

// compileImports compiles the program's own packages that the files import, each after those that it needs.
func (t *toolchain) compileImports(ctx context.Context, shop *kit.Workshop, p *project, files problems.Code) error {
	if len(p.folders) == 1 {
		return nil
	}
	for _, file := range files {
		// The compiler reports a syntax error better.
		tree, _ := parser.ParseFile(token.NewFileSet(), "", withPackage(file.Data), parser.ImportsOnly)
		for _, spec := range tree.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if done, begun := p.compiled[imported]; begun && !done {
				return kit.Reject("%s: the package %q imports itself, through this file.", file.Name, imported)
			} else if own := p.find(imported); own != nil && !done {
				if err := t.compilePackage(ctx, shop, p, imported, own); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (t *toolchain) compilePackage(ctx context.Context, shop *kit.Workshop, p *project, imported string, files problems.Code) error {
	p.compiled[imported] = false
	if err := t.compileImports(ctx, shop, p, files); err != nil {
		return err
	}
	p.compiled[imported] = true
	archive := path.Join(packagesDir, imported) + ".a"
	if shop.Box.MakeWorkFolder(path.Dir(archive)) != nil {
		return kit.Reject("The import path %.200q cannot be used.", imported)
	}
	return t.compile(ctx, shop, imported, archive, kit.Paths(files)...)
}

var (
	mainPackage  = regexp.MustCompile(`(?m)^package\s+main\b`)
	mainFunction = regexp.MustCompile(`(?m)^func\s+main\s*\(`)
)

// mainFolder returns the files of the package that a standard-input program starts from.
func (p *project) mainFolder(files problems.Code) (problems.Code, error) {
	mains := kit.Filter(files, func(file problems.SourceFile) bool {
		return len(files) == 1 || isSource(file) && mainPackage.Match(file.Data) && mainFunction.Match(file.Data)
	})
	inTop := slices.ContainsFunc(mains, func(file problems.SourceFile) bool { return path.Dir(file.Name) == "." })
	switch {
	case inTop || len(mains) == 0 && p.folders["."] != nil:
		return p.folders["."], nil
	case len(mains) == 0:
		return nil, kit.Reject(needsMain)
	case len(mains) > 1:
		return nil, kit.Reject("It is not clear which file the program starts from: %s. Keep one function main, or move it to the top folder.", kit.ListNames(mains))
	}
	return p.folders[path.Dir(mains[0].Name)], nil
}
