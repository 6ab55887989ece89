package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

var repository = os.DirFS("../..")

// layers lists the Go folders. Each may import itself and those after it.
var layers = []string{"cmd", "web", "store", "migrations", "judge", "problems"}

// unknownTo lists, by folder, the imports that would give it another folder's job.
var unknownTo = map[string][]string{
	"problems":         {"database/sql", "github.com/jackc/pgx", "net/http", "os/exec"},
	"judge":            {"database/sql", "net/http"},
	"store":            {"net/http"},
	"web":              {"database/sql", "github.com/jackc/pgx"},
	"web/internal/app": {"github.com/labstack/echo"},
}

func TestTopLevelLayout(t *testing.T) {
	allowed := append([]string{"docs", "README.md", "Makefile", "Dockerfile", "docker-compose.yml", "go.mod", "go.sum"}, layers...)
	built := []string{"bin", "dist"}
	entries, err := fs.ReadDir(repository, ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, ".") && !slices.Contains(allowed, name) && !slices.Contains(built, name) {
			t.Errorf("%s does not belong at the top level", name)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	imports := importsByFile(t)
	if !slices.Contains(imports["cmd/gavel/layout_test.go"], "go/parser") {
		t.Fatal("the walk did not even find this file")
	}
	for file, imported := range imports {
		if layerOf(file) < 0 {
			t.Errorf("%s is Go code outside %v", file, layers)
		}
		for _, name := range imported {
			if own, ok := strings.CutPrefix(name, "gavel/"); ok && layerOf(own) < layerOf(file) {
				t.Errorf("%s imports %s, against the direction %s", file, name, strings.Join(layers, " → "))
			}
			if isUnknownTo(file, name) {
				t.Errorf("%s imports %s, which is another folder's job", file, name)
			}
		}
	}
}

func layerOf(name string) int {
	top, _, _ := strings.Cut(name, "/")
	return slices.Index(layers, top)
}

func isUnknownTo(file, imported string) bool {
	if strings.HasSuffix(file, "_test.go") {
		return false
	}
	for folder, prefixes := range unknownTo {
		for _, prefix := range prefixes {
			if strings.HasPrefix(file, folder+"/") && strings.HasPrefix(imported+"/", prefix+"/") {
				return true
			}
		}
	}
	return false
}

// importsByFile parses the files itself, so that those of every platform count.
func importsByFile(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if base := entry.Name(); entry.IsDir() && (base[0] == '.' || base == "testdata" || base == "node_modules") {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" {
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports[name] = nil
		for _, spec := range file.Imports {
			imports[name] = append(imports[name], strings.Trim(spec.Path.Value, `"`))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}
