package icpc

import (
	"strings"
	"testing"
)

// readable lists packages with parts of the JSON that they must give.
var readable = map[string]struct {
	files layout
	want  []string
}{
	"legacy scores": {with(layout{
		"problem.yaml":                "type: scoring\nvalidator_flags: case_sensitive\nauthor: A, B and C\nlimits: {time_multiplier: 3}",
		"data/testdata.yaml":          "on_reject: continue\naccept_score: 7",
		"data/secret/g/testdata.yaml": "range: 0 +inf\ngrader_flags: min\noutput_validator_flags: float_tolerance 1e-6",
		"data/secret/g/x.in":          "-> ../1.in", "data/secret/g/x.hint": "Think.\n", "data/secret/h": "-> g",
		"problem_statement/problem.de.tex": "Nein", "problem_statement/problem.tex": `\problemname{Sum}Add \emph{two}.`,
		"submissions/partially_accepted/p.c": "", "submissions/accepted/old.py": "#!/usr/bin/python2\n",
	}), []string{
		`"title":"Sum"`, `*two*`, `"authors":["A","B","C"]`, `"multiplier":3,"resolution_ms":1000,"margin":2`, `"time_ms":0`, `"partial":true`,
		`{"name":"secret/g","output_validator_args":["case_sensitive","float_tolerance","1e-6"],"continue_on_reject":true,"grader_flags":["min"],"accept_score":7,"min_score":0}`,
		`"Name":"secret/h/x","Group":"secret/h","Visible":false,"Input":["1 2\n"],"Expected":null`, `"hint":"Think."`, "does not have Python 2", "problem.de.tex",
	}},
	"2025-09": {layout{
		"problem.yaml": "problem_format_version: 2025-09\nname: {sv: Summa, en: Sum}\ntype: [scoring]\nconstants: {n: 010}\n" +
			"languages: [python3, kotlin]\ncredits: {authors: [A <a@example.org>]}\nlimits: {time_limit: 1.5, output: 2}",
		"statement/problem.en.md": "Up to {{n}} ![](a.png)\n", "statement/a.png": "\x89", "attachments/t/x.txt": "x",
		"data/sample/1.in": "\xff", "data/sample/1.ans": "",
		"data/secret/a/test_group.yaml": "max_score: 40\nrequire_pass: sample\ninput_validator_args: {v: ['{{n}}']}",
		"data/secret/a/deep/1.in":       "", "data/secret/a/deep/1.yaml": "args: [a b]", "data/secret/a/deep/1.files/f.in": "f",
		"input_validators/v.py": "{{n}} {{m}}", "output_validator/run": "#!/bin/sh\r\n", "include/python3/lib.py": "",
		"submissions/accepted/a.py": "", "submissions/accepted/z/main.py": "", "submissions/wrong_answer/w.py": "",
		"submissions/submissions.yaml": "accepted/z: {model_solution: true, entrypoint: main.py}\n'*/{w,x}.py': {secret/a: {score: [0, 5]}}",
	}, []string{
		`"title":"Sum"`, "Up to 010", `"images":[{"name":"a.png"`, `"name":"t/x.txt"`, `"authors":["A"]`, `"time_ms":1500`, `"output_mb":2`,
		`"languages":["python"]`, `"source":"010 {{m}}"`, `"language":"script"`, `"include":{"python"`, `"Visible":true,"Input":[{"sha256"`,
		`{"name":"secret/a","input_validator_args":{"v.py":["010"]},"max_score":40,"aggregation":"pass-fail","require_pass":["sample"]}`,
		`"Name":"secret/a/deep/1","Group":"secret/a"`, `"arguments":{"args":["a b"],"input_validator_args":{"v.py":["010"]}},"files":[{"name":"f.in"`,
		`"solutions":[{"language":"python","source":"","name":"accepted/z"`,
		`{"permitted":["accepted","wrong_answer"],"required":["wrong_answer"]},{"tests":"secret/a","min_score":0,"max_score":5}`,
	}},
	"DOMjudge, zipped on Windows and a Mac": {layout{
		`My Sum\domjudge-problem.ini`: "\uFEFFname = 'It; is'\r\ntimelimit=2.5 ; s\r\ncolor=red\r\n", "__MACOSX/My Sum/._problem.yaml": "\x00",
		"My Sum/problem.yaml": "\uFEFFvalidation: custom interactive\r\nodd: 1\r\n", "My Sum/.DS_Store": "", "My Sum/problem.pdf": "-> ../../x.pdf",
		"My Sum/output_validators/v.cc": "", "My Sum/output_validators/v.h": "", "My Sum/data/sample/1.in": "", "My Sum/data/sample/1.interaction": "<1\r\n>2\r\n",
		"My Sum/submissions/mixed/m.c": "/* @EXPECTED_RESULTS@: CORRECT, TIMELIMIT */",
	}, []string{
		`"Slug":"my-sum"`, `"title":"It; is"`, `"time_ms":2500`, `"interactive":true`, `"name":"v.h"`, `\u003c1\n\u003e2\n`, `"Visible":false`,
		`"expect":"time_limit_exceeded","rules":[{"overall":["accepted","time_limit_exceeded"]}]`, "color has no effect", "odd is not a known", "is not followed",
	}},
	"function": {with(layout{
		"gavel.yaml":       "signature: {name: f, returns: bool, params: [{name: n, type: 'int[]', max: 1_000}]}\nchecker: c.go\ngroups: [{name: big, points: 2}]",
		"data/secret/1.in": "n = [1, 2]\r\n", "data/secret/1.ans": "yes", "data/secret/big/2.in": `{"n":[]}`, "c.go": "func check",
	}), []string{`"max":1000`, `"Input":[[1,2]],"Expected":true`, `"Group":"big"`, `"checker":{"language":"go","source":"func check"}`}},
}

func TestPackagesAreReadAndComeBackUnchanged(t *testing.T) {
	for name, c := range readable {
		t.Run(name, func(t *testing.T) {
			files := memory{}
			p, err := readBytes(c.files.zipped(), files)
			if err != nil {
				t.Fatal(err)
			}
			for _, part := range c.want {
				if !strings.Contains(asJSON(p), part) {
					t.Errorf("want %s in\n%s", part, asJSON(p))
				}
			}
			wantRoundTrip(t, p, files)
		})
	}
}

var refusals = []struct {
	files  layout
	causes []string
}{
	{layout{"problem.yaml": "type: [multi-pass, submit-answer]\ngrading: {objective: min}\nvalidaton: custom\nlimits: {memory: 4096, time_limit: soon}"},
		[]string{"multi-pass", "submit-answer", "objective is min", "validaton is not a known key", "limits.memory is 4096", "must be a number"}},
	{layout{"data/testdata.yaml": "grading: custom\ngrader_flags: always_accept", "static_validator/s.py": "", "data/secret/2.ans": ""},
		[]string{"custom grader", "always_accept", "static validator", "no 2.in"}},
	{layout{"problem.yaml": "validation: custom", "output_validators/v.kt": ""}, []string{"does not have Kotlin"}},
	{layout{"problem.yaml": "validation: custom"}, []string{"there is none"}},
	{layout{"output_validators/v.py": ""}, []string{"does not say whether to use it"}},
	{layout{"problem.yaml": "problem_format_version: 2031"}, []string{`"2031"`}},
	{layout{"problem.yaml": "name: [a\n"}, []string{"not valid YAML"}},
	{layout{"problem.yaml": "name: &a [*a]"}, []string{"problem.yaml"}},
	{layout{iniFile: "timelimit=1\nspecial_compare=float", timeLimitFile: "2"}, []string{`names "float"`, "stated elsewhere as 1 s"}},
	{layout{"submissions/accepted/a.py": "#!python2", "data/secret/0.in": ""}, []string{"no time limit", "secret/0: has no .ans"}},
	{layout{"gavel.yaml": "signatur: {}"}, []string{`unknown key "signatur"`}},
	{layout{"../x": ""}, []string{"leaves the package"}},
	{layout{`data\..\..\x`: ""}, []string{"leaves the package"}},
	{layout{"/x": ""}, []string{"leaves the package"}},
	{layout{"./problem.yaml": ""}, []string{"twice"}},
	{layout{"a": "-> /x", "b": "-> data/../..", "c": "-> c", "data/d": "-> .", "e": "-> f"},
		[]string{"a: the link to /x leaves", "b: the link to data/../.. leaves", "c leads in a circle", ". leads in a circle", "f is not in the package"}},
	{layout{"a": "-> data", "a/x": ""}, []string{"both a folder and"}},
}

func TestEveryCauseOfARefusalIsNamed(t *testing.T) {
	for _, c := range refusals {
		_, err := readBytes(with(c.files).zipped(), memory{})
		wantRefusal(t, err, false, c.causes...)
	}
}
