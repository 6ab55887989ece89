package golang

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
)

//go:embed starter.go.txt
var stdioStarter string

func (t *toolchain) importable() []string {
	return slices.Sorted(slices.Values(t.packages))
}

func (t *toolchain) BuildWhole(ctx context.Context, shop *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	paths, err := sources.Paths(".go")
	if err != nil {
		return kit.Whole{}, err
	}
	if len(paths) > 1 {
		paths = slices.DeleteFunc(paths, func(name string) bool {
			return path.Dir(name) != kit.SourceDir || strings.HasSuffix(name, "_test.go")
		})
	}
	if !sources.Plain {
		// The driver bounds the stack and reports a refused allocation.
		if err := shop.Put(glueFile, []byte(`package main; import _ "gaveldriver"`)); err != nil {
			return kit.Whole{}, err
		}
		paths = append(paths, "/box/"+glueFile)
	}
	if err = t.compile(ctx, shop, slices.Concat(sources.Options, paths)...); err == nil {
		err = t.link(ctx, shop)
	}
	return kit.Whole{
		Command: func(room kit.Room) (args, env []string) { return []string{"/box/solution"}, runEnv(room.MemoryMB) },
		Polish:  polishTrace,
	}, kit.Reword(err, t.explainWhole)
}

func (t *toolchain) explainWhole(message []byte) []byte {
	switch {
	case bytes.Contains(message, []byte(glueFile+":")), bytes.Contains(message, []byte("function main is undeclared")):
		return []byte("The program needs \"package main\" and a function main.\n")
	case bytes.Contains(message, []byte("could not import")):
		return fmt.Appendf(message, "These packages can be imported: %s.\n", strings.Join(t.importable(), ", "))
	}
	return message
}
