package icpc

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"gavel/problems/filestore"
)

// layout holds a package's files. One that starts with "-> " is a link.
type layout map[string]string

// with adds to the smallest package.
func with(more layout) layout {
	all := layout{"problem.yaml": "name: Sum\n", "data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n", "submissions/accepted/a.py": "print(3)\n"}
	maps.Copy(all, more)
	return all
}

func (l layout) zipped() []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(l)) {
		header := &zip.FileHeader{Name: name}
		text, isLink := strings.CutPrefix(l[name], "-> ")
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		file, _ := archive.CreateHeader(header)
		_, _ = io.WriteString(file, text)
	}
	_ = archive.Close()
	return data.Bytes()
}

// memory is filestore.Store.
type memory map[string][]byte

func (m memory) Put(_ context.Context, r io.Reader) (filestore.File, error) {
	data, err := io.ReadAll(r)
	hash := fmt.Sprintf("%x", sha256.Sum256(data))
	m[hash] = data
	return filestore.File{Hash: hash, Size: int64(len(data))}, err
}

func (m memory) Open(_ context.Context, hash string) (io.ReadCloser, error) {
	return io.NopCloser(bytes.NewReader(m[hash])), nil
}

func readBytes(data []byte, files filestore.Store) (*Package, error) {
	return ReadZip(context.Background(), bytes.NewReader(data), int64(len(data)), files, Options{})
}

func asJSON(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

func wantRefusal(t *testing.T, err error, isTooLarge bool, causes ...string) {
	t.Helper()
	refused, ok := errors.AsType[*Error](err)
	for _, cause := range causes {
		if !ok || refused.TooLarge != isTooLarge || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %#v; want a refusal with %q", err, cause)
		}
	}
}

type failer interface {
	Fatalf(format string, args ...any)
}

// wantRoundTrip exports a package, and wants it back, and then the same bytes again.
func wantRoundTrip(t failer, p *Package, files filestore.Store) {
	var first, second bytes.Buffer
	if err := WriteZip(context.Background(), &first, p, files); err != nil {
		t.Fatalf("export: %v", err)
	}
	back, err := readBytes(first.Bytes(), files)
	if err != nil {
		t.Fatalf("import of the export: %v", err)
	}
	want := *p
	if want.Skipped = nil; asJSON(back) != asJSON(want) {
		t.Fatalf("exported\n%s\nbut imported\n%s", asJSON(want), asJSON(back))
	}
	if err := WriteZip(context.Background(), &second, back, files); err != nil || !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Fatalf("a second export differs: %v", err)
	}
}
