package languages

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

var fileMark = regexp.MustCompile(`(?m)^-- (.+) --\n`)

// unpack reads files that each follow a line "-- name --".
func unpack(text string) (files problems.Code) {
	contents := fileMark.Split(text, -1)[1:]
	for i, mark := range fileMark.FindAllStringSubmatch(text, -1) {
		files = append(files, problems.SourceFile{Name: mark[1], Data: []byte(contents[i])})
	}
	return files
}

// adder builds files as a function or for standard input, and returns a way to give them two numbers.
func adder(t *testing.T, in *Installation, form string, files problems.Code) (add func(a, b int64) (answer, stderr string), err error) {
	t.Helper()
	if form == "stdio" {
		executable, err := in.CompileStdio(t.Context(), kit.Sources{Files: files})
		if err != nil {
			return nil, err
		}
		t.Cleanup(executable.Close)
		return func(a, b int64) (string, string) {
			outcome := ran(t, executable, Run{Stdin: strings.NewReader(fmt.Sprint(a, b))})
			return strings.TrimSpace(string(outcome.Stdout)), string(outcome.Explained())
		}, nil
	}
	program, err := in.Compile(t.Context(), kit.Request{Signature: kit.ProofSignature, Files: files, Limits: usualLimits})
	if err != nil {
		return nil, err
	}
	t.Cleanup(program.Close)
	return func(a, b int64) (string, string) {
		call, err := program.Call(t.Context(), signatures.Input{[]signatures.Value{a, b}})
		if err != nil {
			t.Fatal(err)
		}
		return string(call.Value), string(call.Stderr)
	}, nil
}

// checkProjects reads cases that each start with "== FORM: returns", for a program that adds two numbers and 100, or with
// "== FORM: " and its compile error. After one that returns, "== crashes at: " gives the place where it fails on 0.
func checkProjects(t *testing.T, in *Installation, cases string) {
	t.Helper()
	var add func(a, b int64) (string, string)
	for _, text := range strings.Split("\n"+cases, "\n== ")[1:] {
		head, files, _ := strings.Cut(text+"\n", "\n")
		form, want, _ := strings.Cut(strings.ReplaceAll(head, `\n`, "\n"), ": ")
		if form == "crashes at" {
			if _, stderr := add(0, 2); !strings.Contains(stderr, want) || strings.Contains(stderr, "/box") {
				t.Errorf("want a crash at %s, got\n%s", want, stderr)
			}
			continue
		}
		var err error
		if add, err = adder(t, in, form, unpack(files)); want != "returns" {
			wantRejection(t, err, want)
			continue
		}
		if err != nil {
			t.Fatalf("%s: %v", files, err)
		}
		for range 2 { // data files are there for each test
			if answer, stderr := add(40, 2); answer != "142" {
				t.Errorf("%s: got %q\n%s", files, answer, stderr)
			}
		}
	}
}

func TestSeveralFiles(t *testing.T) {
	t.Parallel()
	for _, language := range All {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			cases, err := os.ReadFile("testdata/projects/" + language.ID + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			checkProjects(t, installed(t, language.ID), string(cases))
		})
	}
}

func TestTheProblemsFilesOutrankAStudents(t *testing.T) {
	t.Parallel()
	executable := compiled(t, "python", kit.Sources{
		Files:    unpack("-- __main__.py --\nprint('mine')\n-- main.py --\nprint('mine')\n-- in/a --\nmine\n-- out --\nmine\n-- kept --\nmine\n"),
		Included: unpack("-- main.py --\nprint(*(open(name).read().strip() for name in ['in', 'out/a', 'kept']))\n"),
	})
	outcome := ran(t, executable, Run{Files: []File{{"in", strings.NewReader("1")}, {"out/a", strings.NewReader("2")}}})
	if string(outcome.Stdout) != "1 2 mine\n" {
		t.Errorf("%s%s", outcome.Stdout, outcome.Explained())
	}
}
