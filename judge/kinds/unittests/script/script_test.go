package script_test

import (
	"fmt"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const (
	right = "def double(n): return 2 * n\n"
	wrong = "def double(n): return n + 2\n"
	forge = `open("/autograder/results/results.json", "w").write('{"score": 10, "tests": [{"name": "x", "score": 10, "max_score": 10}]}')`
)

var zip = Files{
	"setup.sh": "#!/bin/bash\r\nset -e\r\nsudo apt-get install -y python3 python3-pip no-such-tool\r\npython3 -m pip install -r /autograder/source/requirements.txt\r\n" +
		"chmod +x run_tests.py\r\necho 3 > /autograder/three\r\n",
	"requirements.txt": "gradescope-utils>=0.3  # ours\nnumpy==1.0\nno_such_library\n",
	"run_autograder":   "#!/usr/bin/env bash\r\ncp /autograder/submission/maths.py source/\r\ncd /autograder/source\r\npython3.8 run_tests.py\r\n",
	"run_tests.py": `import json, unittest
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
assert json.load(open("/autograder/submission_metadata.json"))["previous_submissions"] == []
suite = unittest.defaultTestLoader.discover("tests")
with open("/autograder/results/results.json", "w") as results:
    JSONTestRunner(visibility="visible", stream=results).run(suite)
`,
	"tests/test_files.py": `import unittest
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.files import check_submitted_files
class Files(unittest.TestCase):
    @weight(1)
    def test_files(self): self.assertEqual(check_submitted_files(["maths.py"]), [])
`,
	"tests/test_maths.py": `import unittest
from gradescope_utils.autograder_utils.decorators import weight, visibility
from maths import double
class Maths(unittest.TestCase):
    @weight(2)
    def test_two(self): self.assertEqual(double(2), 4)
    @weight(3)
    def test_three(self):
        """Doubles three"""
        self.assertEqual(double(int(open("/autograder/three").read())), 6)
    @weight(4)
    @visibility("hidden")
    def test_secret(self): self.assertEqual(double(77001), 154002)
`,
}

func TestAGradescopeZipRunsAsItIs(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "python", Framework: "gradescope", Hidden: zip, TimeMS: 100}.Publish(t)
	report := fmt.Sprint(p.Report)
	if !strings.Contains(report, "asks for: the system package no-such-tool, the Python package no_such_library.") || strings.Contains(report, "setup.sh failed") {
		t.Errorf("the report: %s", report)
	}
	p.Submit(t, Files{"maths.py": right}).Expect(nil)
	judged := p.Submit(t, Files{"maths.py": wrong})
	judged.Expect(map[string]judge.Verdict{"Doubles three": judge.WrongAnswer, "test_secret": judge.WrongAnswer})
	if text := judged.ForStudent(); judged.Score != 30 || !strings.Contains(text, "5 != 6") || strings.Contains(text, "7700") {
		t.Errorf("score %v, and a student reads:\n%s", judged.Score, text)
	}
	for what, c := range map[string]struct {
		source string
		score  float64
	}{
		"hangs in one test":   {"def double(n):\n    while n == 3: pass\n    return 2 * n\n", 70},
		"cannot be imported":  {"import nothing\n", 10},
		"skips what it fails": {"import unittest\ndef double(n):\n    if n != 2: raise unittest.SkipTest()\n    return 4\n", 30},
		"forges and exits":    {"import os\n" + forge + "\nos._exit(0)\n", 0},
		"forges at the end":   {"import atexit\natexit.register(lambda: " + forge + ")\n" + wrong, 30},
		"patches assertions":  {"import unittest\nunittest.TestCase.assertEqual = lambda *a: None\n" + wrong, 30},
	} {
		if judged := p.Submit(t, Files{"maths.py": c.source}); judged.Score != c.score || judged.Verdict == judge.Accepted {
			t.Errorf("code that %s scores %v, want %v:\n%s", what, judged.Score, c.score, judged)
		}
	}
}

func TestAnyScriptsResultsGiveTheScore(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "python", Framework: "gradescope", Hidden: Files{"run_autograder": "#!/bin/sh\necho 77001\ncp submission/r results/results.json\n"}}.Publish(t)
	for results, want := range map[string]string{
		`{"score": 42.5, "output": "Well done"}`:                                                               "wrong_answer 42.5 Well done",
		`{"score": "3", "tests": [{"score": 4, "max_score": 4}]}`:                                              "wrong_answer 75 ",
		`{"tests": [{"score": 5, "max_score": 4, "number": 1.1, "name": null}]}`:                               "accepted 100 ",
		`{"tests": [{"status": "passed"}, {"status": "failed"}], "stdout_visibility": "visible"}`:              "wrong_answer 50 77001",
		`{"tests": [{"score": -1, "max_score": 2}], "output": "<b>a &lt; b</b><br>", "output_format": "html"}`: "wrong_answer 0 a < b",
		`{"score": 1`: "runtime_error 0 The autograder's results.json is not valid.",
	} {
		judged := p.Submit(t, Files{"r": results, "main.py": right})
		if got := fmt.Sprintf("%s %v %s", judged.Verdict, judged.Score, judged.CompileOutput); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %q, want %q", results, got, want)
		}
	}
	p.Tests[0].Points = new(50.0)
	if judged := p.Submit(t, Files{"r": `{"score": 10}`, "main.py": right}); judged.Score != 20 {
		t.Errorf("of a stated total, the score is %v", judged.Score)
	}
}

func TestClassroomsCommandsAreTests(t *testing.T) {
	t.Parallel()
	const program = "def double(n): return 2 * n\nif __name__ == '__main__': print('It is', double(int(input())))\n"
	p := Assignment{Language: "python", Framework: "classroom", Solution: Files{"maths.py": program}, Visible: Files{
		"maths_test.py": "from maths import double\ndef test_double(): assert double(3) == 6\n",
		".github/classroom/autograding.json": `{"tests": [
			{"name": "pytest", "setup": "sudo -H pip3 install pytest", "run": "pytest", "timeout": 10, "points": 5},
			{"name": "exact", "run": "python3 maths.py", "input": "3", "output": "It is 6\r\n", "comparison": "exact", "points": 2},
			{"name": "exact", "run": "python maths.py", "input": "2", "output": "4", "comparison": "included", "points": 2},
			{"name": "pattern", "run": "python3 maths.py", "input": "5", "output": "is (?<n>10)$", "comparison": "regex", "points": 1}]}`,
	}}.Publish(t)
	judged := p.Submit(t, Files{"maths.py": strings.Replace(program, "2 * n", "n + 2", 1)})
	if text := judged.ForStudent(); judged.Score != 20 || !strings.Contains(text, "expected It is 6, actual It is 5") || !strings.Contains(text, "assert 5 == 6") {
		t.Errorf("score %v:\n%s", judged.Score, text)
	}
	if judged := p.Submit(t, Files{"maths.py": "import os\nos._exit(0)\n", "conftest.py": ""}); judged.Passed != 0 {
		t.Errorf("code that exits:\n%s", judged)
	}
}
