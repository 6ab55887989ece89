package icpc

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

func TestLimitsRefuseBeforeUnpacking(t *testing.T) {
	claiming := func(count int, size uint64) []byte {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for i := range count {
			_, _ = archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i), UncompressedSize64: size})
		}
		_ = archive.Close()
		return data.Bytes()
	}
	doubling := with(layout{"0/x": ""})
	for i := range 20 {
		doubling[fmt.Sprint(i+1, "/a")], doubling[fmt.Sprint(i+1, "/b")] = fmt.Sprint("-> ../", i), fmt.Sprint("-> ../", i)
	}
	for _, c := range []struct {
		data  []byte
		cause string
	}{{claiming(maxEntries+1, 0), "files"}, {claiming(1, 2<<30), "at most 1 GiB"}, {claiming(3, 100<<20), "expands"}, {doubling.zipped(), "files"}} {
		_, err := readBytes(c.data, memory{})
		wantRefusal(t, err, true, c.cause)
	}
	_, err := ReadZip(t.Context(), nil, MaxArchiveBytes+1, nil, Options{})
	wantRefusal(t, err, true, "512 MiB")
	_, err = readBytes(bytes.Replace(with(nil).zipped(), []byte("1 2"), []byte("1 3"), 1), memory{})
	wantRefusal(t, err, false, "1.in: cannot be read")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, files layout) string {
	dir := filepath.Join(t.TempDir(), "sum")
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			must(t, os.Symlink(target, path))
		} else {
			must(t, os.WriteFile(path, []byte(text), 0o644))
		}
	}
	return dir
}

func TestAFolderGivesNothingFromOutside(t *testing.T) {
	dir := onDisk(t, with(layout{"../outside": "secret", "problem.pdf": "-> ../outside", "data/sample": "-> secret"}))
	p, err := ReadPath(t.Context(), dir, memory{}, Options{})
	must(t, err)
	if p.Problem.StatementPDF != nil || len(p.Tests) != 2 || p.Skipped[0].Path != "problem.pdf" {
		t.Errorf("got %s", asJSON(p))
	}
	var pushed bytes.Buffer
	must(t, ZipFolder(&pushed, dir))
	if zipped, err := readBytes(pushed.Bytes(), memory{}); asJSON(zipped) != asJSON(p) {
		t.Errorf("its zip gives %s, %v", asJSON(zipped), err)
	}
	must(t, os.Symlink("../../../outside", filepath.Join(dir, "data/secret/2.in")))
	_, err = ReadPath(t.Context(), dir, memory{}, Options{})
	wantRefusal(t, err, false, "leaves the package")
	wantRefusal(t, ZipFolder(&pushed, dir), false, "leaves the package")
}

func TestALargeTestIsStreamedBothWays(t *testing.T) {
	const size = 48 << 20
	dir, files := onDisk(t, with(nil)), filestore.Folder(t.TempDir())
	must(t, os.Truncate(filepath.Join(dir, "data/secret/1.in"), size))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p, err := ReadPath(t.Context(), dir, files, Options{})
	must(t, err)
	wantRoundTrip(t, p, files)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > size/4 || p.Tests[0].Input[0].(filestore.File).Size != size {
		t.Errorf("%d bytes were allocated for %+v", used, p.Tests[0].Input)
	}
}

func TestManyShortTestsAreNotAllHeld(t *testing.T) {
	files, text := with(nil), strings.Repeat("x", signatures.MaxInlineText)
	count := maxInlineBytes/len(text) + 1
	for i := range count {
		files[fmt.Sprintf("data/secret/x%05d.in", i)] = text
	}
	stored := memory{}
	p, err := readBytes(files.zipped(), stored)
	must(t, err)
	if last, _ := p.Tests[count].Input[0].(filestore.File); p.Tests[count-1].Input[0] != text || string(stored[last.Hash]) != text {
		t.Error("the test beyond the bound is not the first in Files")
	}
}

func wantReadOrRefused(t *testing.T, data []byte) {
	files := memory{}
	p, err := readBytes(data, files)
	if _, refused := errors.AsType[*Error](err); err != nil && !refused {
		t.Fatalf("not a refusal: %v", err)
	}
	if err == nil {
		wantRoundTrip(t, p, files)
	}
}

func FuzzZip(f *testing.F) {
	for _, c := range readable {
		f.Add(c.files.zipped())
	}
	f.Fuzz(wantReadOrRefused)
}

// FuzzFile gets past the zip's checksums, by changing one file of a sound package.
func FuzzFile(f *testing.F) {
	kinds := []string{"legacy scores", "2025-09", "function", "DOMjudge, zipped on Windows and a Mac"}
	for kind, c := range readable {
		for name, text := range c.files {
			f.Add(uint8(slices.Index(kinds, kind)), name, text)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, name, text string) {
		files := layout{name[:min(len(name), 2000)]: text}
		for other, text := range readable[kinds[int(kind)%len(kinds)]].files {
			if other != name {
				files[other] = text
			}
		}
		if !strings.HasSuffix(name, "/") {
			wantReadOrRefused(t, files.zipped())
		}
	})
}
