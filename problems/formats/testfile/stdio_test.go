package testfile_test

import (
	"strings"
	"testing"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
)

func TestARowsInputIsTheTextItself(t *testing.T) {
	sig := signatures.TextSignature()
	for file, want := range map[string]string{
		"input,expected\r\n\"2\r\nn = 1\",[3\r\n":                    `2:"2\nn = 1\n"="[3\n"`,
		`[{"input": " 1\r\n\n2", "output": " *\n"}]`:                 `1:" 1\n\n2"=" *\n"`,
		`{"input": "\ufeffabc\r\n", "output": "\ufeff3\r\n"}`:        `1:"abc\n"="3\n"`,
		`{"input": "\u0001\r\n"}`:                                    `1:"\u0001\r\n"`,
		"input, expected, visible\n\"\n 1\",\"  *\n***\",\" yes\"\n": `2:"\n 1\n"="  *\n***\n"+`,
		"input,expected\n# #, 1 \ninput,expected\n2,3":               `2:"# #\n"="1\n" 4:"2\n"="3\n"`,
		"\"1 2\\n\"\n\"3\"\n":                                        `1:"1 2\n" 2:"3"`,
		"\"input\"\n\"3\"\n":                                         `2:"3\n"`,
		`["1 2", {"input": ""}]`:                                     `1:"1 2" 1:""`,
	} {
		if rows, err := testfile.Read(sig, []byte(file), ""); err != nil || describe(sig, rows) != want {
			t.Errorf("%q gives %s, %v; want %s", file, describe(sig, rows), err, want)
		}
	}
	for file, want := range map[string]string{
		" \n":        "holds no tests",
		"1 2\n3 4\n": "must be JSON, or a table",
		`[{"input": {"sha256": "ab", "size": 1}}]`:      "the text itself",
		`[{"input": "", "expected": {"sha256": "ab"}}]`: "the text itself",
	} {
		if _, err := testfile.Read(sig, []byte(file), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", file, err, want)
		}
	}
}
