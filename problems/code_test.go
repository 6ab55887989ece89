package problems_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gavel/problems"
)

func named(names ...string) (code problems.Code) {
	for i, name := range names {
		code = append(code, problems.SourceFile{Name: name, Data: []byte(strconv.Itoa(i))})
	}
	return code
}

func TestRefusedCodeNamesItsCause(t *testing.T) {
	var many []string
	for i := range problems.MaxCodeFiles + 1 {
		many = append(many, strconv.Itoa(i))
	}
	full := named("a", "b", "c", "d")
	for i := range full {
		full[i].Data = make([]byte, problems.MaxFileBytes)
	}
	for _, code := range []problems.Code{full, named(many[1:]...), named(strings.Repeat("n", 200), strings.Repeat("d/", 16)+"f")} {
		if err := code.Check(); err != nil {
			t.Errorf("at the limit: %v", err)
		}
	}
	for want, code := range map[string]problems.Code{
		"no files":                    nil,
		"too many files: 201":         named(many...),
		"file 2 has an empty name":    named("a", ""),
		"leaves the project's folder": named("a/../../b"),
		`"/etc/x" is an absolute`:     named("/etc/x"),
		`"C:x" is an absolute`:        named("C:x"),
		"backslash":                   named(`a\b`),
		`"a\u202eb" has a control`:    named("a\u202eb"),
		"not UTF-8":                   named("\xff"),
		"as an option":                named("-o"),
		"limit of 200 bytes":          named(strings.Repeat("n", 201)),
		"limit of 16 folders":         named(strings.Repeat("d/", 17) + "f"),
		`two files have the name "a"`: named("a", "a"),
		`"a" and "A" differ only`:     named("a", "A"),
		`also of a folder in "a/b"`:   named("a/b", "a"),
		"limit of 256 KiB":            problems.OneSource(make([]byte, problems.MaxFileBytes+1)),
		"limit of 1 MiB":              append(full, named("e")...),
	} {
		refusal, ok := errors.AsType[*problems.CodeError](code.Check())
		if !ok || !strings.Contains(refusal.Message, want) || refusal.TooLarge != strings.HasSuffix(want, "iB") {
			t.Errorf("got %+v, want %q", refusal, want)
		}
	}
}

// Each part of a name maps to what a Mac or Windows takes it for, or to nothing if no name may have it.
var nameParts = map[string]string{
	"a": "a", "A": "a", "b.py": "b", "B.PY": "b", "\u00e9": "e", "e\u0301": "e", "\u00c9": "e", "my file": "m", "..x": "x", "名": "n",
	"..": "", ".": "", "": "", " ": "", `a\b`: "", "a\n": "", "\x00": "", "\xc3": "",
}

func TestNamesPassExactlyIfEveryDiskKeepsThemApart(t *testing.T) {
	var parts []string
	for part, means := range nameParts {
		if parts = append(parts, part); means != "" {
			parts = append(parts, part, part, part) // so that most names are sound
		}
	}
	slices.Sort(parts)
	random, passed := rand.New(rand.NewPCG(11, 2)), 0
	for range 3000 {
		var names, meanings []string
		sound := true
		for range 2 + random.IntN(3) {
			var name []string
			meaning := ""
			for range 1 + random.IntN(3) {
				part := parts[random.IntN(len(parts))]
				name, meaning, sound = append(name, part), meaning+nameParts[part]+"/", sound && nameParts[part] != ""
			}
			sound = sound && !slices.ContainsFunc(meanings, func(other string) bool {
				return strings.HasPrefix(other, meaning) || strings.HasPrefix(meaning, other)
			})
			names, meanings = append(names, strings.Join(name, "/")), append(meanings, meaning)
		}
		code := named(names...)
		if err := code.Check(); (err == nil) != sound {
			t.Fatalf("%q: %v", names, err)
		}
		if sound {
			if passed++; passed <= 50 {
				wantWritable(t, code)
			}
		}
	}
	if passed < 300 || passed > 2700 {
		t.Errorf("%d of 3000 passed, so one side is hardly tested", passed)
	}
}

func wantWritable(t *testing.T, code problems.Code) {
	t.Helper()
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = root.Close() }() // nothing is buffered
	for _, file := range code {
		if err := errors.Join(root.MkdirAll(path.Dir(file.Name), 0o700), root.WriteFile(file.Name, file.Data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range code {
		if data, err := root.ReadFile(file.Name); err != nil || !slices.Equal(data, file.Data) || !filepath.IsLocal(file.Name) {
			t.Fatalf("%q of %q holds %q: %v", file.Name, code.Names(), data, err)
		}
	}
}

func TestCodeIsStoredExactly(t *testing.T) {
	for _, code := range []problems.Code{problems.OneSource("\x00\xff"), named("a.py"), named("a.py", "b/c")} {
		var back problems.Code
		stored, err := json.Marshal(code)
		if err := errors.Join(err, json.Unmarshal(stored, &back)); err != nil || !reflect.DeepEqual(back, code) {
			t.Errorf("%q came back as %q: %v", code, back, err)
		}
	}
}
