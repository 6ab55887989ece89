package verdict

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"embed"
	"fmt"
	"io/fs"
	seeded "math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
)

// The kinds of problem.
const (
	function = "function"
	stdio    = "stdio"
)

const (
	testCount   = 50
	sampleCount = 3
)

//go:embed programs
var programs embed.FS

func program(name string) string {
	text, _ := fs.ReadFile(programs, "programs/"+name) // the names are ours, and a missing one fails its verdict
	return string(text)
}

// source is a solution of Predict the Winner that nobody has compiled before. For stdio it has a thin main around it.
func source(language, kind string) string {
	comment := "// "
	if language == "python" {
		comment = "# "
	}
	solution := comment + rand.Text() + "\n" + program(language+".solution.txt")
	if kind == function {
		return solution
	}
	return strings.Replace(program(language+".main.txt"), "SOLUTION", solution, 1)
}

// test is a row of scores.
type test []int

func lightTests() []test {
	random := seeded.New(seeded.NewPCG(1, 2)) // every run has the same tests
	tests := make([]test, testCount)
	for i := range tests {
		for range 1 + random.IntN(20) {
			tests[i] = append(tests[i], random.IntN(1000))
		}
	}
	return tests
}

func (t test) input(kind string) string {
	words := strings.Trim(fmt.Sprint([]int(t)), "[]")
	if kind == function {
		return "nums = [" + strings.ReplaceAll(words, " ", ", ") + "]\n"
	}
	return fmt.Sprintf("%d\n%s\n", len(t), words)
}

func (t test) answer() string {
	lead := slices.Clone(t)
	for left := range slices.Backward(t) {
		for right := left + 1; right < len(t); right++ {
			lead[right] = max(t[left]-lead[right], t[right]-lead[right-1])
		}
	}
	return strconv.FormatBool(lead[len(t)-1] >= 0) + "\n"
}

// problemPackage zips the problem, with a reference in the language.
func problemPackage(kind, language, extension string, tests []test) ([]byte, error) {
	files := fstest.MapFS{}
	add := func(name, text string) { files[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o644} }
	add("problem.yaml", program("problem.yaml"))
	add("statement/problem.en.md", "Two players take turns to take a score from either end. Does the first get at least half?\n")
	add("submissions/accepted/Main"+extension, source(language, kind))
	if kind == function {
		add("gavel.yaml", program("function.yaml"))
	}
	for i, t := range tests {
		name := fmt.Sprintf("data/secret/%02d", i)
		if i < sampleCount {
			name = fmt.Sprintf("data/sample/%02d", i)
		}
		add(name+".in", t.input(kind))
		add(name+".ans", t.answer())
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := archive.AddFS(files); err != nil {
		return nil, err
	}
	err := archive.Close()
	return data.Bytes(), err
}
