package java

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
)

//go:embed starter.java.txt
var stdioStarter string

const (
	useArchive = "-XX:SharedArchiveFile=" + kit.CacheDir + "/" + archiveName
	// As the driver gives a function.
	stackBytes      = 66 << 20
	leastStackBytes = 1 << 20
)

func (t toolchain) BuildWhole(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	paths, err := sources.Paths(".java")
	if err != nil {
		return kit.Whole{}, err
	}
	args := slices.Concat([]string{"gavel.WholeCompiler", "/tmp/classes", sources.Entry, fmt.Sprint(len(paths))}, paths, sources.Options)
	output, err := w.RunRehearsed(ctx, t.compiler(), args)
	if err != nil {
		return kit.Whole{}, err
	}
	start := []string{defineMark, "gavel.Launcher", strings.TrimSpace(string(output))}
	if sources.Plain {
		start = start[2:]
	}
	command := func(room kit.Room) (args, env []string) {
		return slices.Concat([]string{
			t.tool("java"), "-cp", "/box/classes:" + kit.CacheDir + "/classes:" + kit.SourceDir, useArchive,
			fmt.Sprint("-Xss", max(min(room.StackBytes, stackBytes), leastStackBytes)),
		}, commonFlags, heapFlags(room.MemoryMB), start), nil
	}
	return kit.Whole{Command: command}, w.KeepFolder("classes", "classes")
}
