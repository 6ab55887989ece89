package languages

import (
	"bytes"
	"context"
	_ "embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
)

const (
	builtDir    = "/box/built"
	commandsDir = "/box/bin"
)

//go:embed build.sh
var buildScript string

// BuildScripts builds a program that has a shell script "build", "run" or both, with the tools' commands on its PATH.
// Each run has what the build left in its working folder, read-only. Errors are as in CompileStdio.
func BuildScripts(ctx context.Context, in *sandbox.Sandbox, sources kit.Sources, tools ...*Installation) (*Executable, error) {
	sources.Files = slices.Clone(sources.Files)
	for i, file := range sources.Files {
		if (file.Name == "build" || file.Name == "run") && !bytes.Contains(file.Data, []byte{0}) {
			sources.Files[i].Data = bytes.ReplaceAll(file.Data, []byte("\r\n"), []byte("\n"))
		}
	}
	var mounts []sandbox.Mount
	for _, tool := range tools {
		mounts = joinMounts(mounts, tool.toolchain.Mounts())
	}
	box, err := in.NewBox(ctx, sandbox.Spec{Mounts: mounts, DiskBytes: kit.DiskBytes})
	if err != nil {
		return nil, err
	}
	// Through a shell, which also runs a script that has no #! line.
	e := &Executable{box: box, plain: true, stdio: kit.Stdio{Command: kit.Fixed(nil,
		"/bin/sh", "-c", "PATH="+commandsDir+`:$PATH; exec `+WorkDir+`/run "$@"`, "run")}}
	shop := &kit.Workshop{Box: box, Limits: compileLimits}
	if err = furnish(shop, sources); err == nil {
		err = putCommands(shop, tools)
	}
	if err == nil {
		e.built, err = runBuildScript(ctx, shop)
	}
	return e.finish(shop, err)
}

func joinMounts(mounts, more []sandbox.Mount) []sandbox.Mount {
	for _, mount := range more {
		if !slices.Contains(mounts, mount) {
			mounts = append(mounts, mount)
		}
	}
	return mounts
}

func putCommands(shop *kit.Workshop, tools []*Installation) error {
	for _, tool := range tools {
		commander, ok := tool.toolchain.(kit.Commander)
		if !ok {
			continue
		}
		for name, words := range commander.Commands() {
			script := []string{"#!/bin/sh\nexec"}
			for _, word := range words {
				script = append(script, "'"+strings.ReplaceAll(word, "'", `'\''`)+"'")
			}
			if err := shop.Put(path.Join(inBox(commandsDir), name), []byte(strings.Join(script, " ")+" \"$@\"\n")); err != nil {
				return err
			}
		}
	}
	return nil
}

// runBuildScript returns the names that the build left in its folder.
func runBuildScript(ctx context.Context, shop *kit.Workshop) ([]string, error) {
	if _, err := shop.Run(ctx, nil, "/bin/sh", "-c", buildScript, "build", kit.SourceDir, commandsDir); err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(shop.Box.Output(), ".")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, shop.KeepFolder(".", inBox(builtDir))
}
