package icpc

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"gavel/problems"
	"gavel/problems/frameworks"
	"gavel/problems/signatures"
)

var calculator = layout{
	"README.md": "# Sums\n\nAdd. ![](plus.png)\n", "plus.png": "PNG", "starter/calc.py": "def add(a, b):\n    pass\n",
	"solution/calc.py": "def add(a, b):\n    return a + b\n", "tests/test_public.py": "from calc import add\ndef test_add():\n    assert add(1, 2) == 3\n",
	"gavel.yaml": "slug: sums\nunit_tests: {environment: science, run_skipped: true}\n",
}

func mustRead(t *testing.T, l layout, files memory) *Package {
	t.Helper()
	p, err := readBytes(l.zipped(), files)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnAssignmentIsReadHoweverItWasSaved(t *testing.T) {
	clean := mustRead(t, calculator, memory{})
	p, suite := clean.Problem, clean.Problem.UnitTests
	if clean.Slug != "sums" || p.Title != "Sums" || !strings.HasPrefix(p.Statement, "Add.") || len(p.Images) != 1 || len(clean.Skipped) > 0 ||
		suite.Environment != "science" || !suite.RunSkipped || !suite.Files[0].Visible || p.StarterFiles[0].Name != "calc.py" || len(p.Solutions) != 1 {
		t.Fatalf("got %s", asJSON(clean))
	}
	saved := layout{"__MACOSX/hw/._README.md": "x", "hw/.git/HEAD": "", "hw/node_modules/a/problem.yaml": "", "hw/.venv/bin/python": "-> /usr/bin/python"}
	for name, text := range calculator {
		if saved["hw/"+name] = text; name != "plus.png" {
			saved["hw/"+name] = byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n")
		}
	}
	saved["hw/tests/test_public.py"] = strings.ReplaceAll(calculator["tests/test_public.py"], "\n", "\r")
	if got := mustRead(t, saved, memory{}); asJSON(got) != asJSON(clean) {
		t.Errorf("got\n%s\nwant\n%s", asJSON(got), asJSON(clean))
	}
	saved["hw/solution/calc.py"] = "# gr\xf6\xdfe"
	_, err := readBytes(saved.zipped(), memory{})
	wantRefusal(t, err, false, "solution/calc.py: line 1 is not UTF-8")
}

func TestAFolderKeepsItsDotFilesButNoClutterWhenZipped(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		frameworks.ClassroomFile: {Data: []byte(`{"tests": [{"run": "./a"}]}`)}, "a.c": {Data: []byte("int a;")},
		".git/config": {Data: []byte("clutter")}, "Cargo.toml": {}, "target/debug/a": {Data: []byte("clutter")},
	}); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("/etc/passwd", filepath.Join(folder, "link")); err != nil {
		t.Fatal(err)
	}
	var zipped bytes.Buffer
	err := ZipFolder(&zipped, folder)
	if err != nil || bytes.Contains(zipped.Bytes(), []byte(".git/")) || bytes.Contains(zipped.Bytes(), []byte("target/")) {
		t.Fatalf("zipped %q: %v", zipped.Bytes(), err)
	}
	fromZip, zipErr := readBytes(zipped.Bytes(), memory{})
	direct, err := ReadPath(t.Context(), folder, memory{}, Options{})
	if err != nil || zipErr != nil || asJSON(direct) != asJSON(fromZip) || direct.Problem.UnitTests.Framework != frameworks.Classroom || direct.Skipped[0].Path != "link" {
		t.Errorf("the folder gives %s (%v), and its zip %s (%v)", asJSON(direct), err, asJSON(fromZip), zipErr)
	}
}

func TestAssignmentRefusals(t *testing.T) {
	for cause, more := range map[string]layout{
		`has the unknown key "signature"`:  {"gavel.yaml": "signature: {}"},
		"unit_tests.framework must name":   {"gavel.yaml": "unit_tests: {framework: nose}"},
		"pytest tests code in python":      {"gavel.yaml": "unit_tests: {language: java}"},
		"must be starter or solution":      {"gavel.yaml": "unit_tests: {code: both}"},
		`the starter: the file "calc.py" `: {"starter/calc.py": strings.Repeat("#", problems.MaxFileBytes+1)},
	} {
		all := maps.Clone(calculator)
		maps.Copy(all, more)
		_, err := readBytes(all.zipped(), memory{})
		wantRefusal(t, err, false, cause)
	}
}

func drawFiles(t *rapid.T, label string) (code problems.Code) {
	names := []string{"test_a.py", "run.sh", frameworks.ClassroomFile, "_.github_classroom_autograding.json", "lib/a b.jar", "__pycache__/x", "é.txt"}
	contents := rapid.OneOf(phrase, rapid.SampledFrom([]string{"a\r\nb", byteOrderMark + "a", "\xff\x00"}))
	for _, name := range slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.SampledFrom(names), 0, 3, rapid.ID).Draw(t, label))) {
		code = append(code, problems.SourceFile{Name: name, Data: []byte(contents.Draw(t, "content"))})
	}
	return code
}

func TestStarterFilesOfAnyKindComeBackUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPackage(t)
		p.Problem.StarterFiles = drawFiles(t, "starter")
		wantRoundTrip(t, p, memory{})
	})
}

func TestAUnitTestProblemComesBackUnchanged(t *testing.T) {
	files := memory{}
	large, _ := files.Put(t.Context(), strings.NewReader(strings.Repeat("\r\n", problems.MaxInlineSuiteFile)))
	rapid.Check(t, func(t *rapid.T) {
		suite := &problems.UnitTests{
			Language: "python", Framework: rapid.SampledFrom([]string{"pytest", "gradescope"}).Draw(t, "framework"), Recognised: rapid.Bool().Draw(t, "recognised"),
			Environment: rapid.SampledFrom([]string{"", "no"}).Draw(t, "environment"), RunSkipped: rapid.Bool().Draw(t, "skipped"), Options: []string{"-O2", "1e3"},
		}
		if rapid.Bool().Draw(t, "large") {
			suite.Files = append(suite.Files, problems.SuiteFile{SourceFile: problems.SourceFile{Name: ".big.py"}, Stored: &large})
		}
		for _, file := range drawFiles(t, "suite") {
			suite.Files = append(suite.Files, problems.SuiteFile{SourceFile: file, Visible: rapid.Bool().Draw(t, "visible")})
		}
		p := &Package{Slug: "drawn", Problem: problems.Problem{
			Title: "A & B", Signature: signatures.TextSignature(), UnitTests: suite, StarterFiles: drawFiles(t, "starter"),
			Limits:    problems.Limits{TimeMS: rapid.SampledFrom([]int{0, 1500}).Draw(t, "time"), MemoryMB: 256},
			Solutions: []problems.Solution{{Program: drawProgram(t), Expect: accepted}},
		}}
		for _, id := range rapid.SliceOfNDistinct(phrase, 0, 3, rapid.ID).Draw(t, "tests") {
			points := rapid.SampledFrom([]float64{0, 1, 2.5}).Draw(t, "points")
			p.Tests = append(p.Tests, Test{Name: "n" + id, Input: signatures.Input{"a.py::" + id}, Points: &points, Visible: rapid.Bool().Draw(t, "shown")})
		}
		wantRoundTrip(t, p, files)
	})
}
