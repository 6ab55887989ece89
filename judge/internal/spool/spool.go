// Package spool makes temporary files that have no name, so that not even a crash leaves them behind.
package spool

import (
	"errors"
	"os"
)

// New returns an empty file in the temporary folder. Closing it frees its space.
func New() (*os.File, error) {
	file, err := os.CreateTemp("", "gavel-spool-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
