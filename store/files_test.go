package store_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"testing"
	"testing/iotest"

	"gavel/problems/filestore"
	"gavel/store/storetest"
)

func TestFilesComeBackWhole(t *testing.T) {
	t.Parallel()
	files, folder := storetest.New(t).Files(), filestore.Folder(t.TempDir())
	for _, size := range []int{0, 1, 256 << 10, 256<<10 + 1, 700_000, 700_000} {
		data := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(data)
		want, _ := folder.Put(t.Context(), bytes.NewReader(data))

		cut := io.MultiReader(bytes.NewReader(data), iotest.ErrReader(io.ErrUnexpectedEOF))
		if _, err := files.Put(t.Context(), cut); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%d bytes that were cut short: %v", size, err)
		}
		if file, err := files.Put(t.Context(), bytes.NewReader(data)); err != nil || file != want {
			t.Fatalf("%d bytes were stored as %v, not %v: %v", size, file, want, err)
		}
		stored, err := files.Open(t.Context(), want.Hash)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(stored); err != nil || !bytes.Equal(got, data) {
			t.Errorf("%d bytes came back as %d others: %v", size, len(got), err)
		}
	}
}
