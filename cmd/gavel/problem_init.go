package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

//go:embed skeletons
var skeletons embed.FS

type problemInitCommand struct {
	Dir  string `arg:"" help:"A new or empty folder. Its name becomes the problem's slug."`
	Kind string `enum:"stdio,function" default:"stdio" help:"Whether solutions read standard input (stdio) or are functions (function)."`
}

func (c problemInitCommand) Run() error {
	entries, err := os.ReadDir(c.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// A fresh repository has only hidden files.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s is not empty: name a new folder", c.Dir)
	}
	skeleton, err := fs.Sub(skeletons, "skeletons/"+c.Kind)
	if err != nil {
		return err
	}
	if err := os.CopyFS(c.Dir, skeleton); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote a working problem to %[1]s. Edit it, then:\n  gavel problem verify %[1]s\n  gavel problem push %[1]s\n", c.Dir)
	return err
}
