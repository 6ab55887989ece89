package execute

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/sandbox"
)

func TestAnExecutionIgnoresOnlyTrailingSpace(t *testing.T) {
	for _, c := range []struct {
		expected, output string
		want             judge.Verdict
	}{
		{"a\nb", "a \t\r\nb\r\n\n \n", judge.Accepted},
		{"", "", judge.Accepted},
		{"", "a", judge.WrongAnswer},
		{"a", " a", judge.WrongAnswer},
		{"a", "A", judge.WrongAnswer},
		{"a", "\na", judge.WrongAnswer},
		{"a b", "a  b", judge.WrongAnswer},
		{"a\nb", "a\n\nb", judge.WrongAnswer},
		{"1", "1.0", judge.WrongAnswer},
	} {
		if got := (Execution{Expected: []byte(c.expected)}).verdict(sandbox.Result{Stdout: []byte(c.output)}); got != c.want {
			t.Errorf("%q against %q is %s", c.output, c.expected, got)
		}
	}
}

func executionZip(t testing.TB, mode fs.FileMode, size int, names ...string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range names {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.SetMode(mode)
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(make([]byte, size))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestAnExecutionsArchiveIsBounded(t *testing.T) {
	for cause, archive := range map[string][]byte{
		"not a zip":          []byte("text"),
		`"../a", which is`:   executionZip(t, 0o644, 1, "../a"),
		`"/a", which is`:     executionZip(t, 0o644, 1, "/a"),
		"a link":             executionZip(t, fs.ModeSymlink, 1, "a"),
		`"a/b" twice`:        executionZip(t, 0o644, 1, "a", "a/b"),
		"255 bytes":          executionZip(t, 0o644, 1, strings.Repeat("a", 256)),
		"at most 10240 KB":   executionZip(t, 0o644, 6<<20, "a", "b"),
		"at most 1000 files": executionZip(t, 0o644, 0, strings.Fields(strings.Repeat("a/ ", 1001))...),
	} {
		if err, _, _ := (Execution{Archive: archive}).Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	files, err := unzipSources(executionZip(t, 0o644, 0, "./a", "ab", "d/", `d\e`, "__MACOSX/._a"))
	if err != nil || len(files) != 3 || files[0].Name != "a" || files[2].Name != "d/e" {
		t.Errorf("got %v, %v", files, err)
	}
}
