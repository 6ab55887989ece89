// Package gotest runs tests as go test does. It calls the compiler and the linker directly, against packages that were built once.
package gotest

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/golang"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems/environment"
)

//go:embed runner/*.go
var runnerSources embed.FS

const (
	runnerPath  = "gaveltest"
	debianTree  = "/usr/share/gocode"
	sourcesName = "src"
)

// standard is what tests may import beside the language's own packages. Building the whole library would take minutes.
var standard = []string{
	"testing", "testing/fstest", "testing/internal/testdeps", "testing/iotest", "testing/quick", "testing/synctest",
	"compress/gzip", "crypto/hmac", "crypto/sha512", "embed", "encoding/base32", "encoding/gob", "encoding/xml", "go/ast", "go/parser",
	"hash/adler32", "hash/crc64", "html", "html/template", "image", "image/color", "image/png", "log/slog", "net", "net/http",
	"net/http/httptest", "net/url", "os/exec", "os/signal", "text/template",
}

// debianLibraries are built if Debian's packages have brought them.
var debianLibraries = []string{
	"github.com/stretchr/testify/assert", "github.com/stretchr/testify/require", "github.com/stretchr/testify/suite",
	"github.com/stretchr/testify/mock", "github.com/google/go-cmp/cmp", "github.com/google/go-cmp/cmp/cmpopts",
}

type framework struct {
	sdk golang.SDK
	// trees are laid out as a GOPATH is, and libraries are the patterns of their packages that are built.
	trees, libraries []string
}

// Find takes each of the environment's libraries for a GOPATH, all of whose packages tests may import.
func Find(_ context.Context, toolchain kit.Toolchain, env environment.Description) (harness.Framework, error) {
	sdk, ok := toolchain.(golang.SDK)
	if !ok {
		return nil, errors.New("go test needs the built-in language Go")
	}
	f := &framework{sdk: sdk, trees: slices.Clone(env.Libraries)}
	for _, tree := range env.Libraries {
		entries, err := os.ReadDir(filepath.Join(tree, sourcesName))
		if err != nil {
			return nil, fmt.Errorf("%w; a library for Go is a folder with src/IMPORT/PATH, as a GOPATH is", err)
		}
		for _, entry := range entries {
			if entry.IsDir() {
				f.libraries = append(f.libraries, entry.Name()+"/...")
			}
		}
	}
	for _, library := range debianLibraries {
		if isFolder(debianTree, sourcesName, library) {
			f.libraries = append(f.libraries, library)
		}
	}
	f.trees = append(f.trees, debianTree)
	return f, nil
}

func isFolder(parts ...string) bool {
	info, err := os.Stat(filepath.Join(parts...))
	return err == nil && info.IsDir()
}

// isInstalled reports whether an import path is the standard library's or the judge's, and so never a project's.
func (f *framework) isInstalled(imported string) bool {
	if imported == runnerPath || imported == "gaveldriver" || imported == "main" {
		return true
	}
	sources, _ := fs.Glob(os.DirFS(filepath.Join(f.sdk.Root(), sourcesName)), imported+"/*.go") // a bad pattern is no package
	return len(sources) > 0
}

func (f *framework) Version() string { return f.sdk.Version() }

func (*framework) Mounts() []sandbox.Mount { return kit.InPlace(debianTree) }

func (f *framework) CacheKey() string {
	key := fmt.Append(nil, standard, f.trees, f.libraries)
	for _, name := range runnerFiles() {
		source, _ := runnerSources.ReadFile(name) // embedded files can always be read
		key = append(key, source...)
	}
	for _, library := range f.libraries {
		for _, tree := range f.trees {
			// What cannot be read is not built either.
			_ = filepath.WalkDir(filepath.Join(tree, sourcesName, strings.TrimSuffix(library, "...")), func(name string, _ fs.DirEntry, _ error) error {
				key = append(key, kit.Fingerprint(name)...)
				return nil
			})
		}
	}
	return string(key)
}

func runnerFiles() []string {
	names, _ := fs.Glob(runnerSources, "runner/*.go") // the pattern is ours
	return names
}

// Prepare leaves an archive for each package that the language's cache lacks. The go command finds that cache's
// archives up to date, so they are there while it works.
func (f *framework) Prepare(ctx context.Context, shop *kit.Workshop) error {
	if _, err := shop.Run(ctx, nil, "/bin/cp", "-Rs", kit.CacheDir+"/.", kit.PreparedDir); err != nil {
		return err
	}
	var trees []string
	for _, tree := range f.trees {
		trees = append(trees, kit.Boxed(tree))
	}
	env := []string{"GO111MODULE=off", "GOPATH=" + strings.Join(trees, ":")}
	if err := f.sdk.Install(ctx, shop, env, slices.Concat(standard, f.libraries)...); err != nil {
		return err
	}
	if _, err := shop.Run(ctx, nil, "/usr/bin/find", kit.PreparedDir, "-type", "l", "-delete"); err != nil {
		return err
	}
	args := []string{"-I", kit.PreparedDir, "-trimpath", "/box=>" + runnerPath}
	for _, name := range runnerFiles() {
		source, _ := runnerSources.ReadFile(name)
		if err := shop.Put(name, source); err != nil {
			return err
		}
		args = append(args, path.Join("/box", name))
	}
	return f.sdk.Compile(ctx, shop, runnerPath, path.Join(kit.PreparedDir, runnerPath+".a"), args...)
}
