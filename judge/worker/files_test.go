package worker

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gavel/problems/filestore"
)

func TestFileCacheIsBoundedAndChecksWhatItFetches(t *testing.T) {
	folder := t.TempDir()
	cache := newFileCache(filestore.Folder(folder), 8)
	defer cache.clear()
	var readers []io.ReadCloser
	var hashes []string
	for _, text := range []string{"first", "second"} {
		file, err := cache.Put(t.Context(), strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		reader, err := cache.Open(t.Context(), file.Hash)
		if err != nil {
			t.Fatal(err)
		}
		defer reader.Close()
		readers, hashes = append(readers, reader), append(hashes, file.Hash)
		if err := os.Truncate(filepath.Join(folder, file.Hash), 2); err != nil {
			t.Fatal(err)
		}
	}
	if text, err := io.ReadAll(readers[0]); string(text) != "first" {
		t.Errorf("a file that was evicted while open reads %q, %v", text, err)
	}
	if _, err := cache.Open(t.Context(), hashes[0]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("the evicted file, now cut short, gave %v", err)
	}
	reader, err := cache.Open(t.Context(), hashes[1])
	if err != nil {
		t.Fatalf("the cached file was fetched again: %v", err)
	}
	reader.Close()
}
