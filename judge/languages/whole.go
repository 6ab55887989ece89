package languages

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// Executable is a whole program in its box. Runs are made one at a time.
type Executable struct {
	// Warnings is what the compiler said of it.
	Warnings []byte

	installation *Installation // nil if scripts built it
	box          *sandbox.Box
	whole        kit.Whole
	plain        bool
	runtimeMB    int
	extra        []problems.SourceFile
	built        []string // the names in builtDir, which each run has in its working folder
}

// CompileWhole builds a whole program in a box of its own. A fault of the sources is a
// *kit.Rejection; any other error is the judge's.
func (i *Installation) CompileWhole(ctx context.Context, sources kit.Sources) (*Executable, error) {
	sources.Files = slices.Clone(sources.Files)
	for n := range sources.Files {
		sources.Files[n].Name = path.Clean(cmp.Or(sources.Files[n].Name, "solution"+i.Extensions[0]))
	}
	open := i.workshop
	if sources.CompileMemoryBytes != 0 {
		open = i.coldWorkshop // a warm compiler has its memory limit already
	}
	shop, err := open(ctx)
	if err != nil {
		return nil, err
	}
	e := &Executable{installation: i, box: shop.Box, plain: sources.Plain, runtimeMB: i.RuntimeMB, extra: sources.Extra}
	if err = furnish(shop, sources); err == nil {
		e.whole, err = i.toolchain.BuildWhole(ctx, shop, sources)
	}
	return e.finish(shop, err)
}

func furnish(shop *kit.Workshop, sources kit.Sources) error {
	shop.Limits.CPU = cmp.Or(sources.CompileTime, compileLimits.CPU)
	shop.Limits.Wall = 2 * shop.Limits.CPU
	shop.Limits.MemoryBytes = cmp.Or(sources.CompileMemoryBytes, compileLimits.MemoryBytes)
	files := slices.Concat(sources.Extra, sources.Files)
	if err := checkNames(files); err != nil {
		return err
	}
	if strings.Contains(strings.Join(sources.Options, sources.Entry)+sources.Entry, "\x00") {
		return kit.Reject("A compiler option or the entry point holds a NUL byte.")
	}
	for _, file := range files {
		if err := shop.Put(path.Join(inBox(kit.SourceDir), file.Name), file.Data); err != nil {
			return err
		}
	}
	return nil
}

const (
	maxFiles     = 1000
	maxNameBytes = 255
)

func checkNames(files []problems.SourceFile) error {
	if len(files) > maxFiles {
		return kit.Reject("The program has more than %d files.", maxFiles)
	}
	folders := map[string]bool{".": true}
	for _, file := range files {
		name := path.Clean(file.Name)
		if !fs.ValidPath(name) || len(name) > maxNameBytes || strings.Contains(name, "\x00") {
			return kit.Reject("A file cannot be called %.300q: use a relative path of at most %d bytes.", file.Name, maxNameBytes)
		}
		for folder := path.Dir(name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	for _, file := range files {
		if folders[path.Clean(file.Name)] {
			return kit.Reject("%q is the name of both a file and a folder.", file.Name)
		}
	}
	return nil
}

// finish ends a build, however it went.
func (e *Executable) finish(shop *kit.Workshop, err error) (*Executable, error) {
	if err != nil {
		e.Close()
		return nil, kit.Reword(err, hideSourceDir)
	}
	e.Warnings = hideSourceDir(shop.Warnings)
	return e, nil
}

func hideSourceDir(text []byte) []byte { return bytes.ReplaceAll(text, []byte(kit.SourceDir+"/"), nil) }

// inBox turns a path into the name that Put takes.
func inBox(path string) string { return strings.TrimPrefix(path, "/box/") }

// Output is the working folder as the last run left it.
func (e *Executable) Output() fs.FS { return e.box.Output() }

// Close removes the program's box. What it cannot remove, the next start's sweep does.
func (e *Executable) Close() { _ = e.box.Close() }
