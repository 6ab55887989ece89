package testfile_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"gavel/problems/formats/testfile"
)

// Each want is a pattern for the error's text.
var badFiles = []example{
	{"empty", nim, " \n", "^the file holds no tests"},
	{"header alone", nim, "n,expected\n", "no tests"},
	{"empty list", nim, `{"items": []}`, "no tests"},
	{"pdf", nim, "%PDF-1.7", "is a PDF"},
	{"misspelt column", nim, "Week 3\nn,expcted\n4,true\n", `^line 2: unknown column "expcted".*n, expected`},
	{"misspelt parameter", winner, "num,expected\n[1],true\n", `^line 1: unknown column "num"`},
	{"missing column", game, "n,k\n1,1\n", `^line 1: the column "maxPts" is missing`},
	{"two answers", nim, "n,expected,output\n", `"expected" and "output"`},
	{"two inputs", nim, "n,input\n", `both state the input`},
	{"decimal comma in a comma file", game, "n,k,maxPts,expected\n6,1,10,0,6\n", `^line 2: "6" stands in column 5`},
	{"test above the header", nim, "4,false\nn,expected\n5,true\n", `^line 1: .*above the header`},
	{"every bad row", game, "n,k,maxPts,expected,visible\n10001,1,1\n1,1,1\n1,1\n1,1,1,NaN\n1,1,1,1,maybe\n",
		`^line 2: n.*; line 4: maxPts.*; line 5: expected.*; line 6: visible.*"maybe"`},
	{"unclosed quote", winner, "nums\n\"[1,2]\n\"[3]\"\n", `^line 2: a quote`},
	{"unknown header", game, "a,b,c\n1,1,1\n", `"a,b,c", names no parameter`},
	{"no header", game, "6,1,10,0.6\n", `^line 1: .*needs a header row`},
	{"misspelt key", nim, "[{\"n\":4},\n{\"n\":5,\"expcted\":true}]", `^line 2: unknown key "expcted"`},
	{"repeated key", nim, `{"n":4,"n":5}`, "state the same thing"},
	{"broken json lines", nim, "{\"n\":4\n{\"n\":5}\n{'n':6}\n", `^line 1: .*not valid JSON.*; line 3: .*double quotes`},
	{"broken json", nim, "[\n{\"n\":4},\n{\"n\":5,}\n]", `^line 3: not valid JSON[^;]*$`},
	{"cut json", nim, "[\n{\"n\":4},\n", `never closed`},
	{"json number", nim, `[{"n":4}, 5]`, `"5" is not a test`},
	{"tests beside a test", nim, `{"n":4,"tests":[{"n":5}]}`, `unknown key "tests"`},
	{"unclosed list", winner, "nums = [1,2\nnums = [3]\nnums = [-1]\n", `^line 1: nums.*; line 3: nums`},
	{"missing parameter", game, "n = 1\nk = 1\nn = 2\nk = 2\nmaxPts = 2\n", `^line 1: maxPts[^\n]*$`},
	{"short test box", game, "6\n1\n\n2\n2\n2\n", `^line 1: .*no value for maxPts`},
	{"misspelt label", nim, "Input: n = 4\nOutpt: false\n", `^line 2: `},
	{"misspelt input label", nim, "Input: n = 4\nOutput: false\nExplanation: no.\nInpt: n = 5\nOutput: true", `^line 4: "Inpt: n = 5"`},
	{"misspelt last label", nim, "Example 1:\nInput: n = 4\nExample 2:\nInpt: n = 5\n", `^line 4: `},
	{"output alone", nim, "Output: false\n", `^line 1: .*no input`},
	{"test in an explanation", nim, "Input: n = 4\nExplanation: see\nn = 5\n", `^line 3: "n = 5" could be a test`},
	{"test in parts in an explanation", game, "Input: 1,1,1\nExplanation: see\n\nn = 5\nk = 1\nmaxPts = 1", `^line 4: "n = 5" could be`},
	{"botched first test", winner, "nums 1 x\nnums = [1]\n", `^line 1: `},
	{"words among tests", nim, "4\nfive\n6\n", `^line 2: .*five`},
}

func TestRefusesBadFiles(t *testing.T) {
	sheets := []example{
		{"no header in a workbook", nim, workbook(t, [][]any{{4}}), "no sheet has a header row.*n, expected"},
		{"second sheet", nim, workbook(t, [][]any{{"n"}, {4}}, [][]any{{"n"}, {"x"}}), `^line 2: sheet "Sheet2": n`},
	}
	for _, c := range append(sheets, badFiles...) {
		t.Run(c.name, func(t *testing.T) {
			rows, err := testfile.Read(c.sig, []byte(c.file), "")
			if rows != nil || err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
				t.Errorf("got %s, %v\nwant %s", describe(c.sig, rows), err, c.want)
			}
		})
	}
}

func TestCollectsErrorsUpToTheCap(t *testing.T) {
	for count, tail := range map[int]string{300: "; and 295 more", 900: "; and at least 495 more"} {
		_, err := testfile.Read(nim, []byte("n\n"+strings.Repeat("x\n", count)), "")
		bad, _ := errors.AsType[testfile.Errors](err)
		if len(bad) != min(count, testfile.MaxErrors) || bad[299].Line != 301 || !strings.HasSuffix(bad.Error(), tail) {
			t.Errorf("%d bad rows: got %d, %v", count, len(bad), err)
		}
	}
}

func TestLimits(t *testing.T) {
	for header, line := range map[string]string{"n\n": "4\n", "": "n = 4\n", "\n": "{\"n\":4}\n"} {
		file := header + strings.Repeat(line, testfile.MaxRows)
		if rows, err := testfile.Read(nim, []byte(file), ""); len(rows) != testfile.MaxRows {
			t.Errorf("%q: got %d rows, %v", line, len(rows), err)
		}
		if _, err := testfile.Read(nim, []byte(file+line), ""); err == nil || !strings.Contains(err.Error(), "more than 50000 rows") {
			t.Errorf("%q, one too many: got %v", line, err)
		}
	}
	if _, err := testfile.Read(nim, []byte(strings.Repeat("a\n", 1_000_001)), ""); err == nil || !strings.Contains(err.Error(), "1000000 lines") {
		t.Errorf("a flood of lines: got %v", err)
	}
	if _, err := testfile.Read(nim, make([]byte, testfile.MaxBytes+1), ""); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("a large file: got %v", err)
	}
}
