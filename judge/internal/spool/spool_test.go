package spool

import (
	"bytes"
	"errors"
	"io"
	"syscall"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

// smallDisk takes so many more bytes, and then fails.
type smallDisk struct {
	disk
	room    int
	failure error
}

func (d *smallDisk) WriteAt(data []byte, offset int64) (int, error) {
	written, err := d.disk.WriteAt(data[:min(len(data), d.room)], offset)
	if d.room -= written; err == nil && written < len(data) {
		err = d.failure
	}
	return written, err
}

func onSmallDisk(t *testing.T, failure error) (*File, *smallDisk) {
	t.Helper()
	file, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	small := &smallDisk{disk: file.disk, failure: failure}
	file.disk = small
	return file, small
}

func TestAFullDiskLosesNothing(t *testing.T) {
	file, small := onSmallDisk(t, syscall.ENOSPC)
	rapid.Check(t, func(t *rapid.T) {
		if err := file.Reset(); err != nil {
			t.Fatal(err)
		}
		parts := rapid.SliceOfN(rapid.SliceOfN(rapid.Byte(), 0, 8), 0, 6).Draw(t, "parts")
		for _, part := range parts {
			small.room = rapid.IntRange(0, 10).Draw(t, "room")
			if n, err := file.Write(part); n != len(part) || err != nil {
				t.Fatalf("wrote %d of %d: %v", n, len(part), err)
			}
		}
		if err := iotest.TestReader(io.NewSectionReader(file, 0, file.Size()), bytes.Join(parts, nil)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAFailedWriteFailsTheReading(t *testing.T) {
	file, small := onSmallDisk(t, syscall.EIO)
	small.room = 2
	_, _ = file.Write([]byte("unchecked"))
	if text, err := io.ReadAll(io.NewSectionReader(file, 0, 100)); !errors.Is(err, syscall.EIO) {
		t.Errorf("read %q, %v", text, err)
	}
}
