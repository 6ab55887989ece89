// Package filestore keeps large data, such as tests and attachments, by its hash.
package filestore

import (
	"context"
	"io"
)

// File stands for data that is kept in a Store. As a value, it is a text that is large or not plain UTF-8.
type File struct {
	Hash string `json:"sha256"` // in hex
	Size int64  `json:"size"`
	// Head is a Text's start, with what is not UTF-8 replaced.
	Head string `json:"head,omitempty"`
}

// Store keeps data by its hash. Neither method holds a file in memory.
type Store interface {
	// Put stores all that r gives. The File has no Head.
	Put(ctx context.Context, r io.Reader) (File, error)
	Open(ctx context.Context, hash string) (io.ReadCloser, error)
}
