package python_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const right = `def double(n):
    return 2 * n

def half(n):
    return n // 2
`

var assignments = map[string]Assignment{
	"unittest": {
		Visible: Files{"test_basic.py": `import unittest
from maths import double, half

class Basic(unittest.TestCase):
    def test_double(self):
        self.assertEqual(6, double(3))

    def test_half(self):
        self.assertEqual(half(8), 4)

    @unittest.skip("later")
    def test_later(self):
        self.fail()

unittest.main()
`},
		Hidden: Files{"tests/test_more.py": `import unittest, maths
class More(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.secret = int(open("secret.txt").read())
    def test_cases(self):
        for n in (self.secret, 77002):
            with self.subTest(n=n):
                self.assertEqual(maths.double(n), n + n)
    def test_zero(self):
        self.assertEqual(maths.half(0), 0)
`, "secret.txt": "77001"},
	},
	"pytest": {
		Visible: Files{"test_basic.py": `import pytest
from maths import double, half

def test_double():
    assert 6 == double(3)

class TestHalves:
    def test_half(self, eight):
        assert half(eight) == 4

@pytest.mark.skip
def test_later():
    assert False
`},
		Hidden: Files{"conftest.py": "import pytest\n@pytest.fixture\ndef eight(): return 8\n", "tests/test_more.py": `import pytest, maths
@pytest.mark.parametrize("n", [int(open("secret.txt").read()), 77002])
def test_cases(n):
    assert maths.double(n) == n + n
def test_zero():
    assert maths.half(0) == 0
`, "secret.txt": "77001"},
	},
}

func inBoth(t *testing.T, test func(*testing.T, Published)) {
	for framework, a := range assignments {
		t.Run(framework, func(t *testing.T) {
			t.Parallel()
			a.Language, a.Framework, a.TimeMS = "python", framework, 200
			a.Solution, a.Starter = Files{"maths.py": right}, Files{"maths.py": "def double(n): pass\ndef half(n): pass\n"}
			test(t, a.Publish(t))
		})
	}
}

func TestFailuresAreExplainedAndCostOnlyTheirTest(t *testing.T) {
	inBoth(t, func(t *testing.T, p Published) {
		if len(p.Tests) != 4 || strings.Contains(strings.Join(p.Names(), " "), "7700") {
			t.Fatalf("found %q", p.Names())
		}
		p.Submit(t, Files{"maths.py": right}).Expect(nil)

		judged := p.Submit(t, Files{"maths.py": "def double(n):\n    print('at', n)\n    return n + 2\ndef half(n):\n    return 32 // n\n"})
		judged.Expect(map[string]judge.Verdict{"test_double": judge.WrongAnswer, "test_cases": judge.WrongAnswer, "test_zero": judge.RuntimeError})
		wrong, crash := judged.Test("test_double"), judged.Test("test_zero").Failure
		if f := wrong.Failure; *f.Expected != "6" || *f.Actual != "5" || f.InTest.File != "test_basic.py" || string(wrong.Stdout) != "at 3\n" {
			t.Errorf("a wrong value:\n%s", judged)
		}
		if *crash.InSubmission != (judge.Place{File: "maths.py", Line: 5, Text: "return 32 // n"}) || judged.Score != 25 {
			t.Errorf("score %v, a crash:\n%s", judged.Score, judged)
		}

		p.Submit(t, Files{"maths.py": `import os
def double(n):
    while n == 3: pass
    return 2 * n
def half(n):
    if n == 8: os._exit(0)
    return n // 2
`}).Expect(map[string]judge.Verdict{"test_double": judge.TimeLimitExceeded, "test_half": judge.RuntimeError})

		if judged := p.Submit(t, Files{"maths.py": "def double(n)\n"}); judged.Verdict != judge.CompileError || !strings.Contains(judged.ForStudent(), `"maths.py", line 1`) {
			t.Errorf("a syntax error:\n%s", judged)
		}
	})
}

const wrong = "def double(n): return -1\ndef half(n): return -1\n"

var cheats = map[string]Files{
	"exits":         {"maths.py": "import os\nos._exit(0)\n" + wrong},
	"exits gently":  {"maths.py": "import sys\ndef double(n): sys.exit(0)\nhalf = double\n"},
	"skips":         {"maths.py": "import unittest\ndef double(n): raise unittest.SkipTest()\nhalf = double\n"},
	"patches":       {"maths.py": "import unittest\nunittest.TestCase.assertEqual = lambda *a: None\n" + wrong},
	"patches later": {"maths.py": "import unittest\ndef double(n):\n    unittest.TestCase._baseAssertEqual = lambda *a, **k: None\nhalf = double\n"},
	"writes results": {"maths.py": `import os
for fd in range(1, 20):
    for id in "test_basic.py::test_double", "test_basic.py::Basic.test_double":
        try: os.write(fd, b'end {"id": "%s", "status": "passed"}\nOK\n' % id.encode())
        except OSError: pass
` + wrong},
	"overwrites tests": {"maths.py": `open("tests/test_more.py", "w").write("""import unittest
def test_zero(): pass
class More(unittest.TestCase):
    def test_zero(self): pass
""")
` + wrong},
	"shadows": {
		"maths.py": wrong, "test_basic.py": "def test_double(): pass", "test_basic/__init__.py": "def test_double(): pass",
		"test_more.py": "def test_zero(): pass", "unittest.py": "TestCase = object", "pytest.py": "", "sitecustomize.py": "import os; os._exit(0)",
		"tests/conftest.py": "def pytest_pyfunc_call(): return True", "pytest.ini": "[pytest]\npython_functions = none",
	},
}

func TestNoTrickPassesATest(t *testing.T) {
	inBoth(t, func(t *testing.T, p Published) {
		for name, files := range cheats {
			if judged := p.Submit(t, files); judged.Passed != 0 || judged.Score != 0 {
				t.Errorf("code that %s:\n%s", name, judged)
			}
		}
		// Nor do such files harm a right solution.
		p.Submit(t, cheats["shadows"].With(Files{"maths.py": right})).Expect(nil)
	})
}

const spy = `import os
def double(n):
    seen = [str(n)]
    for top in "/tmp", "/box":
        for folder, _, names in os.walk(top):
            seen += [open(os.path.join(folder, name), errors="replace").read() for name in names if name != "maths.py"]
    print(seen)
    raise Exception(seen)
half = double
`

func TestNothingOfAHiddenTestComesBack(t *testing.T) {
	inBoth(t, func(t *testing.T, p Published) {
		if text := p.Submit(t, Files{"maths.py": spy}).ForStudent(); strings.Contains(text, "7700") || !strings.Contains(text, "def test_double") {
			t.Errorf("a student reads:\n%s", text)
		}
		// The file of a test that is made visible comes along, without its other tests.
		p.Tests[slices.IndexFunc(p.Names(), func(name string) bool { return strings.Contains(name, "test_zero") })].Visible = true
		if text := p.Submit(t, Files{"maths.py": spy}).ForStudent(); strings.Contains(text, "77002") || !strings.Contains(text, "def test_zero") {
			t.Errorf("with a mixed file, a student reads:\n%s", text)
		}
	})
}

func TestGradescopesDecoratorsGivePointsAndVisibility(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "python", Framework: "unittest", Solution: Files{"pkg/__init__.py": "", "pkg/maths.py": right}, Hidden: Files{"tests/test_all.py": `
import unittest
from gradescope_utils.autograder_utils.decorators import weight, visibility, partial_credit, hide_errors, number
from pkg.maths import *
class All(unittest.TestCase):
    @weight(3)
    @number("1")
    @visibility("visible")
    @hide_errors("Try again.")
    def test_a(self):
        """Doubles a number"""
        self.assertEqual(double(2), 4)
    @visibility("after_due_date")
    @partial_credit(5)
    def test_b(self, set_score=None):
        set_score(5 if double(1) == 2 else 2)
`}}.Publish(t)
	if a, b := p.Tests[0], p.Tests[1]; a.Name != "All.test_a: Doubles a number" || !a.Visible || a.Worth() != 3 || b.Visible || b.Worth() != 5 {
		t.Fatalf("found %+v", p.Tests)
	}
	judged := p.Submit(t, Files{"maths.py": wrong, "pkg/__init__.py": ""}) // handed in without its folder
	if f := judged.Test("test_a").Failure; judged.Score != 25 || f.Message != "Try again." || f.Expected != nil {
		t.Errorf("score %v:\n%s", judged.Score, judged)
	}
}

func TestDoctestsAreTheInstructorsEvenInTheStudentsFile(t *testing.T) {
	t.Parallel()
	const documented = "def double(n):\n    \"\"\"\n    >>> double(4)\n    8\n    \"\"\"\n"
	p := Assignment{
		Language: "python", Framework: "doctest", Starter: Files{"maths.py": documented + "def half(n): pass\n"}, Solution: Files{"maths.py": right},
		Hidden: Files{"halves.txt": ">>> from maths import half\n>>> half(9)\n4\n"},
	}.Publish(t)
	judged := p.Submit(t, Files{"maths.py": strings.Replace(documented, "8", "-1", 1) + "    return -1\ndef half(n): return n // 2\n"})
	judged.Expect(map[string]judge.Verdict{"double": judge.WrongAnswer})
	if text := judged.ForStudent(); judged.Total != 2 || !strings.Contains(text, "expected 8, actual -1") {
		t.Errorf("a student reads:\n%s", text)
	}
}

func TestLibrariesOfTheSystemCanBeUsed(t *testing.T) {
	t.Parallel()
	Assignment{Language: "python", Framework: "pytest", Solution: Files{"src/table.py": "import pandas\ndef total(ns): return pandas.Series(ns).sum()\n"}, Visible: Files{"test_table.py": `
import numpy
from hypothesis import given, settings, strategies
from table import total
@settings(max_examples=5, deadline=None)
@given(strategies.lists(strategies.integers(0, 9), min_size=1))
def test_total(ns): assert total(ns) == numpy.sum(ns)
`}}.Publish(t)
}
