package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"gavel/cmd/internal/report"
	"gavel/problems"
)

type starterCommand struct {
	Problem string      `arg:"" help:"The problem's slug, as in its address."`
	Dir     string      `arg:"" optional:"" help:"A new or empty folder. By default it is named as the problem."`
	Version int         `env:"-" placeholder:"N" help:"The version that your assignment pins, if it is not the current one."`
	Remote  remoteFlags `embed:""`
}

func (starterCommand) Help() string {
	return "It writes the starter files and the visible tests. GAVEL_TOKEN holds a token from your account page, with the scope read."
}

func (c starterCommand) Run() error {
	dir := cmp.Or(c.Dir, problems.SlugFor(c.Problem))
	if err := requireEmpty(dir); err != nil {
		return err
	}
	server, err := c.Remote.connect()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	data, err := server.Starter(ctx, c.Problem, c.Version)
	if err == nil {
		err = unzip(data, dir)
	}
	if err != nil {
		return errors.New(report.Safe(err.Error())) // it may quote the server
	}
	_, err = fmt.Printf("Wrote the starter to %[1]s. To hand it in:\n  gavel submit %[2]s %[1]s\n", dir, c.Problem)
	return err
}

// unzip writes nothing outside the folder, and over no file.
func unzip(data []byte, dir string) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("the server's answer is no zip: %w", err)
	}
	for _, file := range archive.File {
		if !file.Mode().IsRegular() && !file.Mode().IsDir() {
			return fmt.Errorf("the server's zip holds %q, which is not a file", file.Name)
		}
	}
	return os.CopyFS(dir, archive)
}
