package kit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/language"
)

func TestMainFileOfAStandardInputProgram(t *testing.T) {
	l := language.Description{Extensions: []string{".js"}, Recipe: language.Recipe{Main: []string{"main.js", "index.js"}}}
	random := rand.New(rand.NewPCG(1, 2))
	// A file is its name, or its name, a colon and what it imports. Nothing is wanted where it is not clear.
	for files, want := range map[string]string{
		"a.js data.txt main.txt":            "a.js",
		"a.js:main main.js index.js":        "main.js",
		"a.js Solution.js":                  "Solution.js",
		"src/main.js src/lib/main.js":       "src/main.js",
		"setup.js src/main.js":              "src/main.js",
		"app.js:lib lib/index.js":           "app.js",
		"util.js src/app.js:util":           "src/app.js",
		"my-app.js:my-lib my-lib.js:my-lib": "my-app.js",
		"a.js b.js":                         "",
		"a.js:b b.js:a":                     "",
		"a/main.js b/main.js":               "",
	} {
		var code problems.Code
		for file := range strings.FieldsSeq(files) {
			name, imported, _ := strings.Cut(file, ":")
			code = append(code, problems.SourceFile{Name: name, Data: []byte(`const x = require("./` + imported + `");`)})
		}
		for range 10 { // the order of the files never matters
			random.Shuffle(len(code), func(i, j int) { code[i], code[j] = code[j], code[i] })
			if got, err := (Sources{Files: code}).Main(l); got.Name != want || (err != nil) != (want == "") {
				t.Fatalf("%s: got %q, %v; want %q", files, got.Name, err, want)
			}
		}
	}
}
