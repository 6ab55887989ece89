package testfile_test

import (
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/testfile"
)

func TestARowsInputIsTheTextItself(t *testing.T) {
	sig := problems.StdioSignature()
	for file, want := range map[string]string{
		"input,expected\r\n\"2\r\nn = 1\",[3\r\n":    `2:"2\nn = 1\n"="[3\n"`,
		`[{"input": " 1\r\n\n2", "output": " *\n"}]`: `1:" 1\n\n2\n"=" *\n"`,
		`["1 2", {"input": ""}]`:                     `1:"1 2\n" 1:""`,
	} {
		if rows, err := testfile.Read(sig, []byte(file)); err != nil || describe(sig, rows) != want {
			t.Errorf("%q gives %s, %v; want %s", file, describe(sig, rows), err, want)
		}
	}
	for file, want := range map[string]string{
		"1 2\n3 4\n": "must be JSON, or a table",
		`[{"input": {"sha256": "ab", "size": 1}}]`:      "expected a string",
		`[{"input": "", "expected": {"sha256": "ab"}}]`: "expected a string",
	} {
		if _, err := testfile.Read(sig, []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", file, err, want)
		}
	}
}
