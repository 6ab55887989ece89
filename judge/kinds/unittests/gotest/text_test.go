package gotest

import (
	"strings"
	"testing"

	"gavel/judge/kinds/unittests/harness"
	"gavel/problems"
)

func TestValuesAreTakenOnlyFromClearMessages(t *testing.T) {
	for message, want := range map[string]string{
		`Hey("a, want 1") = "b", want: "c"`:              `"c" "b"`,
		"Solve(1)\n        got: []int{1}\nwant: []int{}": "[]int{} []int{1}",
		"expected 1.5, but got -2.":                      "1.5 -2",
		"Sum(): want: [1 2], got: [2 1]":                 "[1 2] [2 1]",
		"Open(1) = nil, want non-nil *Account.":          "",
		"Got 2 messages, want 1.":                        "",
		"Rate(1) = 3, want: 4 ± 2%":                      "",
	} {
		result, got := harness.Result{Status: harness.Failed, Message: "--- FAIL: TestA (0.00s)\n    a_test.go:3: " + message + "\nFAIL\n"}, ""
		if explain(&result, nil, nil); result.Expected != nil {
			got = *result.Expected + " " + *result.Actual
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", message, got, want)
		}
	}
}

func TestARefusedAllocationIsNoCrash(t *testing.T) {
	result := harness.Result{Status: harness.Errored}
	if explain(&result, nil, []byte("fatal error: runtime: out of memory")); result.Status != harness.Starved {
		t.Errorf("got %+v", result)
	}
}

func TestRedactionLeavesAFileThatCompiles(t *testing.T) {
	const before = `package a
import ("testing"; "math/rand/v2"; s "strings")
func TestOpen(t *testing.T) { TestShared(t) }
func TestShared(t *testing.T) {}
// TestSecret is secret.
func TestSecret(t *testing.T) { s.Repeat("secret", rand.Int()) }
var last int`
	text, _ := new(framework).Redact(t.Context(), nil, problems.SourceFile{Name: "a_test.go", Data: []byte(before)}, []string{"a_test.go::TestOpen"})
	lines := strings.Split(string(text), "\n")
	if strings.Contains(string(text), "ecret") || lines[1] != `import ("testing"; _ "math/rand/v2"; _ "strings")` ||
		!strings.HasPrefix(lines[3], "func TestShared") || lines[6] != "var last int" {
		t.Errorf("got:\n%s", text)
	}
}
