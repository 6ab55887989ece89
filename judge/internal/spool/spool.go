// Package spool keeps large texts in temporary files that have no name, so that not even a crash leaves them behind.
package spool

import (
	"bytes"
	"errors"
	"io"
	"os"
	"syscall"
)

type disk interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Truncate(size int64) error
}

// File is written at its end and read anywhere. What a full disk refuses stays in memory, so that judging goes on.
// Reads may run in parallel with each other only.
type File struct {
	disk   disk // nil if there was no room even for an empty file
	onDisk int64
	rest   []byte
	err    error // of a write. Reads return it, or a text cut short could pass for a whole one.
}

// New returns an empty file in the temporary folder. Closing it frees its space.
func New() (*File, error) {
	file, err := createNameless()
	if IsDiskFull(err) {
		return &File{}, nil
	}
	if err != nil {
		return nil, err
	}
	return &File{disk: file}, nil
}

func createAndUnlink() (*os.File, error) {
	file, err := os.CreateTemp("", "gavel-spool-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// IsDiskFull reports whether err comes from a lack of space or of quota.
func IsDiskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

func (f *File) Write(data []byte) (written int, err error) {
	if f.err != nil {
		return 0, f.err
	}
	if f.disk != nil && !f.InMemory() {
		written, err = f.disk.WriteAt(data, f.onDisk)
		if f.onDisk += int64(written); err != nil && !IsDiskFull(err) {
			f.err = err
			return written, err
		}
	}
	f.rest = append(f.rest, data[written:]...)
	return len(data), nil
}

// ReadAt reads as from one file.
func (f *File) ReadAt(into []byte, offset int64) (read int, err error) {
	if f.err != nil {
		return 0, f.err
	}
	if offset < f.onDisk {
		if read, err = f.disk.ReadAt(into[:min(int64(len(into)), f.onDisk-offset)], offset); err != nil || read == len(into) {
			return read, err
		}
	}
	more, err := bytes.NewReader(f.rest).ReadAt(into[read:], max(offset-f.onDisk, 0))
	return read + more, err
}

// Size is the number of bytes written.
func (f *File) Size() int64 { return f.onDisk + int64(len(f.rest)) }

// InMemory reports whether the disk has refused a part.
func (f *File) InMemory() bool { return len(f.rest) > 0 }

// Reset empties the file.
func (f *File) Reset() error {
	if *f = (File{disk: f.disk}); f.disk == nil {
		return nil
	}
	return f.disk.Truncate(0)
}

// Close frees the file's space.
func (f *File) Close() error {
	if f.disk == nil {
		return nil
	}
	return f.disk.Close()
}
