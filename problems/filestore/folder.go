package filestore

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Folder is Store in a folder that exists. Each file is named by its hash, and Open gives an *os.File.
type Folder string

// Put stores all that r gives.
func (f Folder) Put(_ context.Context, r io.Reader) (File, error) {
	partial, err := os.CreateTemp(string(f), "partial-")
	if err != nil {
		return File{}, err
	}
	defer func() { _ = os.Remove(partial.Name()) }() // it is gone once renamed
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(partial, hash), r)
	if err := errors.Join(err, partial.Close()); err != nil {
		return File{}, err
	}
	file := File{Hash: hex.EncodeToString(hash.Sum(nil)), Size: size}
	return file, os.Rename(partial.Name(), filepath.Join(string(f), file.Hash))
}

// Open reads a file that was put.
func (f Folder) Open(_ context.Context, hash string) (io.ReadCloser, error) {
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return nil, fmt.Errorf("%.80q is not the hash of a file", hash)
	}
	file, err := os.Open(filepath.Join(string(f), hash))
	if err != nil {
		return nil, err
	}
	return file, nil
}
