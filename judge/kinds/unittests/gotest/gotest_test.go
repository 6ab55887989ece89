package gotest_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const basic = `package maths

import (
	"fmt"
	"os"
	"strconv"
	"testing"
)

var ready bool

func TestMain(m *testing.M) { ready = true; os.Exit(m.Run()) }

func TestDouble(t *testing.T) {
	t.Parallel()
	for _, n := range []int{1, 2, 3, 4, 5, 6} {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			t.Parallel()
			if got := Double(n); !ready || got != 2*n {
				t.Errorf("Double(%d) = %d, want %d", n, got, 2*n)
			}
		})
	}
}

func TestLater(t *testing.T) { t.Skip("later") }

func ExampleHalf() {
	fmt.Println(Half(8))
	// Output: 4
}
`

const more = `package maths_test

import (
	_ "embed"
	"os"
	"testing"

	"example.com/maths"
)

//go:embed testdata/secret.txt
var secret string

func TestSecret(t *testing.T) {
	if text, _ := os.ReadFile("testdata/secret.txt"); string(text) != secret || maths.Half(len(secret)+95) != 50 {
		t.Fatal(secret)
	}
}

func FuzzHalf(f *testing.F) {
	f.Add(20)
	f.Fuzz(func(t *testing.T, n int) {
		if maths.Half(n) != n/2 {
			t.Fail()
		}
	})
}
`

// maths writes a solution whose functions first do something.
func maths(double, half, rest string) Files {
	return Files{"maths.go": "package maths\nimport (\"flag\"; \"fmt\"; \"os\")\nvar _, _, _ = flag.Set, fmt.Print, os.Exit\n" +
		"func Double(n int) int {\n" + double + "\nreturn 2 * n }\nfunc Half(n int) int {\n" + half + "\nreturn n / 2 }\n" + rest}
}

func TestOnePackage(t *testing.T) {
	t.Parallel()
	p := Assignment{
		Language: "go", Framework: "go", TimeMS: 500, Solution: maths("", "", ""), Starter: maths(`panic("write me")`, "return 0", ""),
		Visible: Files{"go.mod": "module example.com/maths\n\ngo 1.99\n", "basic_test.go": basic},
		Hidden:  Files{"more_test.go": more, "testdata/secret.txt": "77001"},
	}.Publish(t)
	if want := []string{"TestDouble", "TestSecret", "FuzzHalf", "ExampleHalf"}; !slices.Equal(p.Names(), want) {
		t.Fatalf("found %q, want %q", p.Names(), want)
	}

	t.Run("wrong values", func(t *testing.T) {
		got := p.Submit(t, maths(`if n == 3 { fmt.Println("--- PASS: TestDouble"); return 7 }`, "n += 2", ""))
		got.Expect(map[string]judge.Verdict{
			"TestDouble": judge.WrongAnswer, "ExampleHalf": judge.WrongAnswer, "TestSecret": judge.WrongAnswer, "FuzzHalf": judge.WrongAnswer,
		})
		for _, want := range []string{"expected 6, actual 7", "expected 4, actual 5", "File:basic_test.go Line:20", "TestDouble/3"} {
			if !strings.Contains(got.ForStudent(), want) {
				t.Errorf("%q is missing from:\n%s", want, got.ForStudent())
			}
		}
		if prints := string(got.Test("TestDouble").Stdout); prints != "--- PASS: TestDouble\n" || strings.Contains(got.ForStudent(), "77001") {
			t.Errorf("the student reads:\n%s", got.ForStudent())
		}
	})
	t.Run("a visible test in a hidden file", func(t *testing.T) {
		shown := p
		shown.Tests = slices.Clone(p.Tests)
		shown.Tests[slices.Index(p.Names(), "FuzzHalf")].Visible = true
		got := shown.Submit(t, maths("", `if n == 20 { text, _ := os.ReadFile("more_test.go"); fmt.Print(string(text)); return 0 }`, ""))
		if read := got.ForStudent(); !strings.Contains(read, "func FuzzHalf") || strings.Contains(read, "func TestSecret") {
			t.Errorf("the student reads:\n%s", read)
		}
	})
	t.Run("a crash or a hang costs one test", func(t *testing.T) {
		got := p.Submit(t, maths("_ = []int{1, 2}[n]", "for n == 100 {}; if n == 8 { os.Exit(0) }; if n == 20 { return Half(n) + 1 }", ""))
		got.Expect(map[string]judge.Verdict{
			"TestDouble": judge.RuntimeError, "TestSecret": judge.TimeLimitExceeded, "ExampleHalf": judge.RuntimeError, "FuzzHalf": judge.RuntimeError,
		})
		for name, line := range map[string]int{"TestDouble": 5, "ExampleHalf": 8} {
			if f := got.Test(name).Failure; !strings.HasPrefix(f.Message, "panic: ") || f.InSubmission == nil || f.InSubmission.Line != line {
				t.Errorf("%s is not explained:\n%s", name, got)
			}
		}
	})
	t.Run("flags and files of the student's change nothing", func(t *testing.T) {
		p.Submit(t, maths("n++", "", `func init() { flag.Set("test.run", "/none"); flag.Set("test.skip", "Double/.") }`).With(Files{
			"a_test.go": "package maths\nfunc TestMain(", "try.go": "package main\nfunc main() {}", "go.mod": "module other",
			"testing/testing.go": "package testing",
		})).Expect(map[string]judge.Verdict{"TestDouble": judge.WrongAnswer})
		if got := p.Submit(t, maths("", "", "func init() { os.Exit(0) }")); got.Passed != 0 {
			t.Errorf("an exit passes:\n%s", got)
		}
	})
	for want, files := range map[string]Files{
		"declares true":            maths("", "", "const true = false"),
		"cannot be imported":       maths("", "", "").With(Files{"b.go": `package maths; import _ "gaveltest"`}),
		`"../../gaveltest" cannot`: maths("", "", "").With(Files{"b.go": `package maths; import _ "../../gaveltest"`}),
		"linkname cannot":          maths("", "", "//go:linkname key gaveltest.key\nvar key string"),
		"maths.go:5:":              maths("x := 1", "", ""),
	} {
		if got := p.Submit(t, files); got.Verdict != judge.CompileError || !strings.Contains(string(got.CompileOutput), want) {
			t.Errorf("want a compile error with %q:\n%s", want, got)
		}
	}
}

func TestSeveralPackagesWithoutAModule(t *testing.T) {
	t.Parallel()
	solution := Files{
		"list/list.go":   "package list\nvar size = 1\nfunc Size() int { return size }",
		"stack/stack.go": "package stack\nimport \"../list\"\nfunc Depth() int { return list.Size() }",
	}
	p := Assignment{Language: "go", Framework: "go", TimeMS: 500, Solution: solution, Hidden: Files{
		"list/export_test.go": "package list\nvar SizeAt = &size",
		"list/list_test.go": `package list_test
import ("testing"; "course/list"; "course/stack")
func TestSize(t *testing.T) { if *list.SizeAt = 5; stack.Depth() != 5 { t.Fail() } }`,
		"stack/stack_test.go": `package stack
import ("os"; "os/exec"; "testing"; "vendored.org/check")
func TestDepth(t *testing.T) { check.True(t, Depth() == 1) }
func TestExit(t *testing.T) {
	if os.Getenv("CHILD") != "" { os.Exit(3) }
	child := exec.Command(os.Args[0], "-test.run=TestExit")
	child.Env = append(os.Environ(), "CHILD=1")
	child.Run()
	check.True(t, child.ProcessState.ExitCode() == 3)
}`,
		"vendor/vendored.org/check/check.go": "package check\nimport \"testing\"\nfunc True(t *testing.T, b bool) { if !b { t.Fail() } }",
	}}.Publish(t)
	p.Submit(t, solution.With(Files{"list/list.go": "package list\nvar size = 2\nfunc Size() int { return size }", "check/check.go": "package check"})).
		Expect(map[string]judge.Verdict{"TestDepth": judge.WrongAnswer})
	p.Submit(t, solution.With(Files{"list/list.go": "package list\nfunc Size() int { return 1 }"})).
		Expect(map[string]judge.Verdict{"TestSize": judge.RuntimeError})
	if got := p.Submit(t, solution.With(Files{"list/list.go": "package list\nfunc {"})); got.Verdict != judge.CompileError {
		t.Errorf("want a compile error:\n%s", got)
	}
}
