package spool

import (
	"os"

	"golang.org/x/sys/unix"
)

// createNameless gives the file no name even for a moment, where the file system can do that.
func createNameless() (*os.File, error) {
	if file, err := os.OpenFile(os.TempDir(), os.O_RDWR|unix.O_TMPFILE, 0o600); err == nil {
		return file, nil
	}
	return createAndUnlink()
}
