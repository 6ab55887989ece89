package golang

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"slices"

	"gavel/judge/languages/kit"
)

const (
	sourceFile = "solution.go"
	glueFile   = "gavel_main.go"
)

func (t *toolchain) Build(ctx context.Context, shop *kit.Workshop, request kit.Request) (kit.Launch, error) {
	if err := t.putSources(ctx, shop, request); err != nil {
		return kit.Launch{}, err
	}
	if err := t.compile(ctx, shop, "/box/"+sourceFile, "/box/"+glueFile); err != nil {
		return kit.Launch{}, explain(err, request.Signature)
	}
	err := t.link(ctx, shop)
	return kit.Launch{Args: []string{"/box/solution"}, Env: runEnv(request.Limits.MemoryMB), Polish: polishTrace}, err
}

func (t *toolchain) link(ctx context.Context, shop *kit.Workshop) error {
	link := []string{t.tool("link"), "-s", "-w", "-L", kit.CacheDir, "-o", "solution"}
	if version.Compare(t.version, "go1.23") >= 0 {
		link = append(link, "-checklinkname=0") // the driver reaches into the runtime
	}
	if _, err := shop.Run(ctx, toolEnv, append(link, "solution.a")...); err != nil {
		return err
	}
	return shop.Keep("solution")
}

func runEnv(memoryMB int) []string {
	return []string{
		"GOMAXPROCS=1", // idle cores would collect garbage at the student's expense
		// Collect harder near the limit. GOGC stays as it is: with more, large slices overshoot.
		fmt.Sprintf("GOMEMLIMIT=%dMiB", memoryMB*7/8),
	}
}

// The tools are too short-lived to need a collector, unless a source is huge.
var toolEnv = []string{"GOGC=off", "GOMEMLIMIT=384MiB", "GOMAXPROCS=2"}

func (t *toolchain) compile(ctx context.Context, shop *kit.Workshop, args ...string) error {
	_, err := shop.Run(ctx, toolEnv, append([]string{
		t.tool("compile"), "-p", "main", "-complete", noDebugData, "-trimpath", kit.SourceDir + ";/box", "-I", kit.CacheDir,
		"-pack", "-o", "solution.a",
	}, args...)...)
	return err
}

func (t *toolchain) putSources(ctx context.Context, shop *kit.Workshop, request kit.Request) error {
	text := withPackage(request.Source)
	source, err := parse(text)
	if err != nil {
		return t.rejectSyntax(ctx, shop, request, text, err)
	}
	declared := source.declared()
	names := append([]string{identifier(request.Signature.Name)}, request.Signature.Aliases...)
	found := slices.IndexFunc(names, func(name string) bool { return declared[name] })
	if found < 0 {
		return kit.MissingFunction(request.Signature, declaration(request.Signature))
	}
	if text, err = source.complete(t.packages); err != nil {
		return err
	}
	main, err := glue(request.Signature, names[found], declared)
	if err != nil {
		return err
	}
	return errors.Join(shop.Put(sourceFile, text), shop.Put(glueFile, main))
}

// rejectSyntax prefers the compiler's words, which are clearer than the parser's.
func (t *toolchain) rejectSyntax(ctx context.Context, shop *kit.Workshop, request kit.Request, text []byte, cause error) error {
	if err := shop.Put(sourceFile, text); err != nil {
		return err
	}
	if err := t.compile(ctx, shop, "/box/"+sourceFile); err != nil {
		return explain(err, request.Signature)
	}
	return &kit.Rejection{Message: []byte(cause.Error())}
}
