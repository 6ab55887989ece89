package golang

import (
	"context"

	"gavel/judge/languages/kit"
)

// SDK is the toolchain, as an add-on that builds programs of its own sees it.
type SDK interface {
	kit.Toolchain
	// Root is GOROOT on this machine.
	Root() string
	// Install leaves an archive in kit.PreparedDir for each package that matches, and for those that it needs.
	// It passes over a package that lacks one of these. Env is for the go command.
	Install(ctx context.Context, shop *kit.Workshop, env []string, packages ...string) error
	// Compile writes a package's archive. The arguments are more options, and then its files.
	Compile(ctx context.Context, shop *kit.Workshop, importPath, archive string, args ...string) error
	// Link leaves a program in /box. The arguments are more options, and then the main archive.
	Link(ctx context.Context, shop *kit.Workshop, program string, args ...string) error
}

func (t *toolchain) Root() string { return t.root }
