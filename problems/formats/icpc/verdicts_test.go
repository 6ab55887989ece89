package icpc

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

func readIn(t *testing.T, encoding string, l layout, files filestore.Store) (*Package, error) {
	t.Helper()
	data := with(l).zipped()
	return ReadZip(t.Context(), bytes.NewReader(data), int64(len(data)), files, Options{Encoding: encoding})
}

func TestWhatDecidesVerdictsIsRead(t *testing.T) {
	const leftover = "output_validators/v.py"
	for name, c := range map[string]struct {
		files      layout
		want, lack string
	}{
		"the default validator wins": {layout{"problem.yaml": "validation: default", timeLimitFile: "1", leftover: "exit(42)"}, "asks for the default validator", "exit(42)"},
		"the ini asks for it":        {layout{iniFile: "special_compare=sum_cmp", leftover: "exit(42)"}, "exit(42)", "asks for"},
		"the ini in capitals":        {layout{iniFile: "TimeLimit=3"}, `"time_ms":3000`, "no effect"},
		"an answer in .out":          {layout{"data/secret/2.in": "5\n", "data/secret/2.out": "10\n"}, `["5\n"],"Expected":"10\n"`, "2.out"},
		".ans before .out":           {layout{"data/secret/1.out": "three\n"}, `"Expected":"3\n"`, "three"},
		"a function's .out": {layout{
			"gavel.yaml": "signature: {name: f, returns: int, params: [{name: n, type: int}]}", "data/secret/1.in": "1", "data/secret/2.in": "5", "data/secret/2.out": "10",
		}, `[5],"Expected":10`, "2.out"},
		"no_errors":           {layout{"data/testdata.yaml": "grader_flags: no_errors\non_reject: continue"}, `"secret","continue_on_reject":true,"grader_flags":["no_errors"]`, "accept_score"},
		"validators' tests":   {layout{"data/invalid_input/1.in": "x"}, "tests of the validators", `["x"]`},
		"the name in LaTeX":   {layout{"problem_statement/problem.tex": `\problemname{\problemyamlname}Solve \problemyamlname{} now.`}, "Solve Sum now.", "yamlname"},
		"a tab in a block":    {layout{"problem.yaml": "name: Sum\nsource: |\n  \tCourse\n  of 2020\n"}, "Course", "YAML"},
		"a tab that indents":  {layout{"problem.yaml": "name:\tSum\t# c\n\t\nlimits:\n\tmemory: 64\n"}, `"memory_mb":64`, `\t`},
		"a source with a BOM": {layout{"submissions/accepted/a.py": "\uFEFFprint(3)"}, `"source":"print(3)"`, "\uFEFF"},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := readIn(t, "", c.files, memory{})
			if got := asJSON(p); err != nil || !strings.Contains(got, c.want) || strings.Contains(got, c.lack) {
				t.Fatalf("want %s and not %s in\n%s\n%v", c.want, c.lack, got, err)
			}
			wantRoundTrip(t, p, memory{})
		})
	}
}

func TestWhatWouldBeLostIsRefused(t *testing.T) {
	for cause, files := range map[string]layout{
		"does not say whether to use it":     {timeLimitFile: "1", "output_validators/v.py": ""},
		"is not read in the version 2025-09": {"problem.yaml": "problem_format_version: 2025-09", "output_validators/v.py": ""},
		"validator_flag is not a known key":  {timeLimitFile: "1", "problem.yaml": "validator_flag: case_sensitive"},
		"indent with spaces":                 {"problem.yaml": "limits:\n\tmemory: 64\n  output: 1"},
		"second document":                    {"problem.yaml": "name: Sum\n---\nvalidator_flags: case_sensitive"},
		"2.out: has no 2.in":                 {"data/secret/2.out": ""},
		"2.ANS: is not read under this name": {"data/secret/2.in": "", "data/secret/2.ANS": ""},
		"2.in.txt: is not read":              {"data/secret/2.in.txt": ""},
		"2.a: may be an answer":              {"data/secret/2.in": "", "data/secret/2.a": ""},
		"hidden/2.in: would not be judged":   {"data/hidden/2.in": ""},
		"testdata.yml: is not read":          {"data/secret/testdata.yml": ""},
	} {
		_, err := readIn(t, "", files, memory{})
		wantRefusal(t, err, false, cause)
	}
}

func TestTextTestsAreCleanedAndBinaryOnesKept(t *testing.T) {
	long := strings.Repeat("1234\r\n", 30_000)
	for _, c := range []struct{ encoding, saved, want string }{
		{"", "\uFEFF5\n", "5\n"},
		{"", "abc\r\n \r\n", "abc\n \n"},
		{"", "\uFEFF" + long, strings.ReplaceAll(long, "\r", "")},
		{"", "\xff\xfe5\x00\r\x00\n\x00", "5\n"},
		{"", "\xfe\xff\x005", "5"},
		{"windows-1252", "gr\xf6\xdfe\r\n", "größe\n"},
		{"windows-1252", "größe\r\n", "größe\n"},
		{"", "a\rb", "a\rb"},
		{"", "\xff\r\n", "\xff\r\n"},
		{"", "\xff\xfe\x00\r\n\x01", "\xff\xfe\x00\r\n\x01"},
		{"", long + "\x00", long + "\x00"},
		{"windows-1252", "\x89PNG\r\n\x1a\n", "\x89PNG\r\n\x1a\n"},
	} {
		files := memory{}
		p, err := readIn(t, c.encoding, layout{"data/secret/1.in": c.saved, "data/secret/1.ans": c.saved, "data/secret/1.files/f": c.saved}, files)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []signatures.Value{p.Tests[0].Input[0], p.Tests[0].Expected, p.Problem.Stdio.TestSettings["secret/1"].Files[0].File} {
			file, _ := signatures.OpenText(t.Context(), files, text)
			if got, _ := io.ReadAll(file); string(got) != c.want {
				t.Errorf("%.20q was read as %.20q, want %.20q", c.saved, got, c.want)
			}
		}
		wantRoundTrip(t, p, files)
	}
}

func TestCleaningDoesNotDependOnHowATextArrives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a\r\n\x{feff}]{0,12}`).Draw(t, "text")
		got, err := io.ReadAll(cleaned(iotest.OneByteReader(strings.NewReader(text))))
		if want := strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n"); string(got) != want || err != nil {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	})
}

func TestAnEncodingIsNamedAndNeverGuessed(t *testing.T) {
	for _, name := range []string{"problem.yaml", "statement/problem.en.md", "submissions/accepted/a.py", "input_validators/v.cpp", "data/secret/1.hint"} {
		files := layout{name: "name: Dvo\xf8\xe1k\n", "submissions/accepted/b.py": "# größe"}
		_, err := readIn(t, "", files, memory{})
		if refused, ok := errors.AsType[*Error](err); !ok || !refused.NeedsEncoding || !strings.Contains(err.Error(), name+": line 1 is not UTF-8") {
			t.Errorf("%s without an encoding: %v", name, err)
		}
		p, err := readIn(t, "windows-1250", files, memory{})
		if got := asJSON(p); !strings.Contains(got, "Dvořák") || !strings.Contains(got, "größe") {
			t.Errorf("%s with one: %s, %v", name, got, err)
		}
	}
	_, err := readIn(t, "klingon", nil, memory{})
	wantRefusal(t, err, false, `"klingon" is not known`)
}

// Exports once had their validators in output_validators, and sources in any encoding.
func TestAnOlderExportIsStillRead(t *testing.T) {
	p, err := readIn(t, "", layout{
		"problem.yaml": "problem_format_version: 2023-07-draft\nname: Sum\nuuid: 1265906f-4af9-5f07-afc0-2a3a1376c336", gavelFile: "slug: sum",
		"submissions/accepted/b.c": "/* \xf6 */",
		"output_validators/a.py":   "", "output_validators/b.py": "",
	}, memory{})
	if err != nil || len(p.Problem.Stdio.OutputValidators) != 2 || string(p.Problem.Solutions[1].Code[0].Data) != "/* \xf6 */" {
		t.Fatalf("%s, %v", asJSON(p), err)
	}
	wantRoundTrip(t, p, memory{})
}
