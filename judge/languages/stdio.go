package languages

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// Executable is a standard-input program in its box. Runs are made one at a time.
type Executable struct {
	// Warnings is what the compiler said of it.
	Warnings []byte

	installation *Installation // nil if scripts built it
	box          *sandbox.Box
	stdio        kit.Stdio
	plain        bool
	runtimeMB    int
	data         problems.Code // which each run has in its working folder
	built        []string      // the names in builtDir, which each run has in its working folder
}

// CompileStdio builds a standard-input program in a box of its own. A fault of the sources is a
// *kit.Rejection; any other error is the judge's.
func (i *Installation) CompileStdio(ctx context.Context, sources kit.Sources) (*Executable, error) {
	sources.Files = i.named(sources.Files)
	open := i.workshop
	if sources.CompileMemoryBytes != 0 {
		open = i.coldWorkshop // a warm compiler has its memory limit already
	}
	shop, err := open(ctx)
	if err != nil {
		return nil, err
	}
	e := &Executable{installation: i, box: shop.Box, plain: sources.Plain, runtimeMB: i.ExtraMemoryMB, data: slices.Concat(i.dataAmong(sources.All()), sources.Extra)}
	if err = furnish(shop, sources); err == nil {
		e.stdio, err = i.toolchain.BuildStdio(ctx, shop, sources)
	}
	return e.finish(shop, err)
}

func furnish(shop *kit.Workshop, sources kit.Sources) error {
	shop.Limits.CPU = cmp.Or(sources.CompileTime, compileLimits.CPU)
	shop.Limits.Wall = 2 * shop.Limits.CPU
	shop.Limits.MemoryBytes = cmp.Or(sources.CompileMemoryBytes, compileLimits.MemoryBytes)
	if strings.Contains(strings.Join(sources.Options, sources.Entry)+sources.Entry, "\x00") {
		return kit.Reject("A compiler option or the entry point holds a NUL byte.")
	}
	return putSources(shop, slices.Concat(sources.Extra, sources.All()))
}

// finish ends a build, however it went.
func (e *Executable) finish(shop *kit.Workshop, err error) (*Executable, error) {
	if err != nil {
		e.Close()
		return nil, kit.Reword(err, kit.HideSourceDir)
	}
	e.Warnings = kit.HideSourceDir(shop.Warnings)
	return e, nil
}

// Output is the working folder as the last run left it.
func (e *Executable) Output() fs.FS { return e.box.Output() }

// Close removes the program's box. What it cannot remove, the next start's sweep does.
func (e *Executable) Close() { _ = e.box.Close() }
