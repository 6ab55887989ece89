package project_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gavel/problems"
	"gavel/problems/formats/project"
)

// contents gives a file what its name suggests.
func contents(name string) []byte {
	switch {
	case strings.HasSuffix(name, "/"):
		return nil
	case strings.HasSuffix(name, "program"):
		return []byte("\x7fELF")
	case strings.Contains(name, "huge"):
		return make([]byte, problems.MaxFileBytes+1)
	}
	return []byte("text")
}

func mode(name string) fs.FileMode {
	if strings.HasSuffix(name, "link") {
		return fs.ModeSymlink
	}
	return 0o644
}

func readZip(t *testing.T, names []string) (project.Project, error) {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range names {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if header.SetMode(mode(name)); name == "locked.py" {
			header.Flags |= 1
		}
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(contents(name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return project.ReadZip(bytes.NewReader(data.Bytes()), int64(data.Len()))
}

func folderOf(names []string) fs.FS {
	folder := fstest.MapFS{}
	for _, name := range names {
		if !strings.HasSuffix(name, "/") {
			folder[name] = &fstest.MapFile{Data: contents(name), Mode: mode(name)}
		}
	}
	return folder
}

func wantProject(t *testing.T, got project.Project, err error, names, skipped string) {
	t.Helper()
	if err != nil || strings.Join(got.Code.Names(), " ") != names || strings.Join(got.Skipped, " ") != skipped || got.Code.Size() != 4*len(got.Code) {
		t.Errorf("got %q without %q, want %q without %q: %v", got.Code, got.Skipped, names, skipped, err)
	}
}

func TestProjectsAsPeopleMakeThem(t *testing.T) {
	const clean = "main.py util/\u00e9.py"
	for _, c := range []struct{ listed, names, skipped string }{
		{"util/\u00e9.py main.py", clean, ""},
		{"hw/ hw/main.py hw/util/e\u0301.py hw/.DS_Store __MACOSX/hw/._main.py", clean, ""},
		{"a/b/main.py a/b/util/\u00e9.py a/.git/HEAD a/b/.idea/huge Thumbs.db", clean, ""},
		{"hw/main.py hw/util/\u00e9.py hw/__pycache__/a.pyc hw/venv/link hw/huge.exe hw/program", clean, "__pycache__/ huge.exe program venv/"},
		{"Cargo.toml src/main.rs target/huge", "Cargo.toml src/main.rs", "target/"},
		{"main.py target/aim.py build/house.py", "build/house.py main.py target/aim.py", ""},
		{"hw/game/__init__.py hw/game/rules.py", "game/__init__.py game/rules.py", ""},
	} {
		listed := strings.Fields(c.listed)
		got, err := project.ReadFolder(folderOf(listed), ".")
		wantProject(t, got, err, c.names, c.skipped)
		for _, spelled := range []string{c.listed, strings.ReplaceAll(c.listed, "/", `\`), "./" + strings.Join(listed, " ./")} {
			got, err = readZip(t, strings.Fields(spelled))
			wantProject(t, got, err, c.names, c.skipped)
		}
	}
	got, err := readZip(t, []string{"main.py", "util/\x82.py"}) // code page 437, as Windows writes it
	wantProject(t, got, err, clean, "")
	got, err = project.ReadFolder(folderOf([]string{"main.py", "other.py", ".env", "util/\u00e9.py"}), "main.py", "util", "main.py", ".env")
	wantProject(t, got, err, clean, ".env")
}

func TestRefusedProjects(t *testing.T) {
	var many []string
	for i := range 450 {
		many = append(many, fmt.Sprint(i, ".py"))
	}
	for want, names := range map[string][]string{
		"leaves the project's folder": {"hw/main.py", `hw\..\..\x.py`},
		"absolute path":               {"/hw/main.py"},
		`"C:/main.py" is an absolute`: {`C:\main.py`},
		"two files have the name":     {"main.py", "./main.py"},
		"differ only in upper":        {"main.py", "Main.py"},
		"also of a folder":            {"util", "util/a.py"},
		"without a password":          {"locked.py"},
		`"link" is a link`:            {"main.py", "link"},
		`"huge.py" is larger`:         {"huge.py"},
		"no source code":              {".git/HEAD", "a.out"},
		"too many files":              many,
	} {
		_, zipErr := readZip(t, names)
		errs := []error{zipErr}
		if slices.Contains([]string{"differ only in upper", `"link" is a link`, `"huge.py" is larger`, "no source code", "too many files"}, want) {
			_, folderErr := project.ReadFolder(folderOf(names), ".")
			errs = append(errs, folderErr)
		}
		for _, err := range errs {
			if refusal, ok := errors.AsType[*problems.CodeError](err); !ok || !strings.Contains(refusal.Message, want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	if _, err := project.ReadZip(strings.NewReader("Rar!"), 4); err == nil || !strings.Contains(err.Error(), "not a zip") {
		t.Errorf("got %v", err)
	}
}
