package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"gavel/store"
	"gavel/store/postgres"
)

type backupCommand struct {
	File     string        `arg:"" help:"Where to write it; - is standard output."`
	Database databaseFlags `embed:""`
}

func (backupCommand) Help() string {
	return "The file holds password hashes and hidden tests, so only you can read it. " +
		"It takes the place of an earlier file only once it is whole."
}

func (c backupCommand) Run() (err error) {
	if c.File == "-" && term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New("a backup is not text: name a file, or redirect the output")
	}
	ctx, stop := untilInterrupted()
	defer stop()
	db, err := c.Database.share(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	if c.File == "-" {
		return db.store.Backup(ctx, os.Stdout)
	}
	if err := writeAtomically(c.File, func(w io.Writer) error { return db.store.Backup(ctx, w) }); err != nil {
		return fmt.Errorf("%s was not written: %w", c.File, err)
	}
	fmt.Printf("Wrote the backup %s.\n", c.File)
	if _, err := os.Stat(c.Database.keyFile()); err == nil {
		fmt.Printf("It leaves out the key to webhooks' secrets. Keep a copy of %s in another place.\n", c.Database.keyFile())
	}
	return nil
}

// writeAtomically leaves at path either what was there or all that write gave, closed to other users.
func writeAtomically(path string, write func(io.Writer) error) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is a folder, a link or a device, and not a plain file")
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer folder.Close()
	file, err := os.CreateTemp(folder.Name(), "."+filepath.Base(path)+".unfinished-")
	if err != nil {
		return err
	}
	if err = errors.Join(write(file), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return folder.Sync()
}

type restoreCommand struct {
	File     string        `arg:"" help:"A file that gavel backup wrote; - is standard input."`
	Replace  bool          `env:"-" help:"Delete the data that is there."`
	Database databaseFlags `embed:""`
}

func (restoreCommand) Help() string {
	return "Stop the servers and workers first. It restores all or nothing, and brings an older release's backup up to date."
}

func (c restoreCommand) Run() (err error) {
	ctx, stop := untilInterrupted()
	defer stop()
	file := os.Stdin
	if c.File != "-" {
		if file, err = os.Open(c.File); err != nil {
			return err
		}
		defer file.Close()
	}
	if err := checkAhead(file); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if err := c.restore(ctx, file); errors.Is(err, store.ErrNotEmpty) {
		return fmt.Errorf("%w: add --replace to delete it, or name another --data-dir or DATABASE_URL", err)
	} else if err != nil {
		return err
	}
	fmt.Println("Restored the backup. Start gavel serve.")
	return nil
}

// checkAhead keeps a bad file from so much as creating a data folder. A pipe can be checked only as it is loaded.
func checkAhead(file *os.File) error {
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return err
	}
	return store.CheckBackup(io.NewSectionReader(file, 0, math.MaxInt64))
}

func (c restoreCommand) restore(ctx context.Context, backup io.Reader) error {
	db, err := c.Database.start(ctx)
	if errors.Is(err, postgres.ErrInUse) {
		return fmt.Errorf("stop Gavel before restoring: %w", err)
	}
	if err != nil {
		return err
	}
	if err = db.store.Restore(ctx, backup, c.Replace); err == nil {
		keys, _ := c.Database.secretKeys() // A key that cannot be read opens nothing, which the report then says.
		err = c.Database.reportLockedWebhooks(ctx, db.store, keys)
	}
	return errors.Join(err, db.close())
}
