package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"
)

//go:embed skeletons
var skeletons embed.FS

type problemInitCommand struct {
	Dir  string `arg:"" help:"A new or empty folder. Its name becomes the problem's slug."`
	Kind string `enum:"stdio,function,unit_tests" default:"stdio" help:"Whether solutions read standard input (stdio), are functions (function), or are graded by test files (unit_tests)."`
}

func (c problemInitCommand) Run() error {
	if err := requireEmpty(c.Dir); err != nil {
		return err
	}
	skeleton, err := fs.Sub(skeletons, "skeletons/"+c.Kind)
	if err != nil {
		return err
	}
	if err := os.CopyFS(c.Dir, skeleton); err != nil {
		return err
	}
	if err := addIdentity(filepath.Join(c.Dir, "problem.yaml")); err != nil {
		return err
	}
	_, err = fmt.Printf("Wrote a working problem to %[1]s. Edit it, then:\n  gavel problem verify %[1]s\n  gavel problem push %[1]s\n", c.Dir)
	return err
}

func requireEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// A fresh repository has only hidden files.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s is not empty: name a new folder", dir)
	}
	return nil
}

// addIdentity gives a package the UUID that the format demands. An assignment's folder needs none.
func addIdentity(path string) error {
	file, err := os.OpenFile(filepath.Clean(path), os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "uuid: %s\n", uuid.New())
	return errors.Join(err, file.Close())
}
