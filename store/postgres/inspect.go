package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// Inspect returns the major version of the Postgres that [Start] would run in dir, or why it could not. It writes nothing.
func Inspect(ctx context.Context, dir string) (version int, err error) {
	dataVersion, err := peekDataVersion(dir)
	if err == nil {
		err = checkWritable(dir)
	}
	var chosen installation
	if err == nil {
		chosen, err = chooseInstallation(findInstallations(ctx), dataVersion)
	}
	if err != nil {
		return 0, fmt.Errorf("data folder %s: %w", dir, err)
	}
	return chosen.version, nil
}

func peekDataVersion(dir string) (int, error) {
	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	f := folder{path: dir, root: root}
	defer f.close()
	return f.dataVersion()
}

// checkWritable asks about dir, or about the folder in which it would be made.
func checkWritable(dir string) error {
	err := unix.Access(dir, unix.W_OK|unix.X_OK)
	if parent := filepath.Dir(dir); errors.Is(err, fs.ErrNotExist) && parent != dir {
		return checkWritable(parent)
	}
	if err != nil {
		return fmt.Errorf("cannot write to %s (%w): run as its owner, or choose another folder", dir, err)
	}
	return nil
}
