package unittests_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
	"gavel/problems/environment"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "gavel-environments-")
	if err == nil {
		defer func() { _ = os.RemoveAll(dir) }()
		err = declareEnvironment(dir)
	}
	if err != nil {
		log.Print(err) // and the test that needs it fails
	}
	judgetest.Main(m)
}

func declareEnvironment(dir string) error {
	if err := os.Chmod(dir, 0o755); err != nil {
		return err
	}
	for name, text := range (Files{"course.yaml": "id: course\nlanguage: python\nlibraries: [" + dir + "]\nenv: {FACTOR: '2'}\n", "course_library.py": "two = 2"}) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return environment.Declare(dir)
}

func suite(body string) string {
	return "import os, unittest\nfrom maths import double\nclass T(unittest.TestCase):\n    def test_it(self):\n        " + body + "\n"
}

var sound = Assignment{
	Language: "python", Framework: "unittest", Visible: Files{"test_maths.py": suite("self.assertEqual(double(2), 4)")},
	Starter: Files{"maths.py": "def double(n): pass"}, Solution: Files{"maths.py": "def double(n): return 2 * n"},
}

func TestTheCheckNamesWhatIsWrongWithAnAssignment(t *testing.T) {
	const usesLibrary = "import course_library; self.assertEqual(double(course_library.two), 2 * int(os.environ['FACTOR']))"
	for want, change := range map[string]func(*Assignment){
		"passed Starter: It passes 0 of 1 test":            func(*Assignment) {},
		"failed Solution: It fails 1 of 1 test. 5 != 4":    func(a *Assignment) { a.Solution = Files{"maths.py": "def double(n): return 5"} },
		"or give --code starter":                           func(a *Assignment) { a.Solution, a.Starter = a.Starter, nil },
		"ask the operator for an environment":              func(a *Assignment) { a.Visible = Files{"test_maths.py": "import no_library\n" + suite("pass")} },
		"failed Starter: It passes every test":             func(a *Assignment) { a.Starter = a.Solution },
		"warning Solution: There is none":                  func(a *Assignment) { a.Solution = nil },
		"the tests could not be loaded. ImportError":       func(a *Assignment) { a.Solution = Files{"maths.py": "x = 1"} },
		"unittest found no test to run":                    func(a *Assignment) { a.Visible = Files{"test_maths.py": "import unittest"} },
		"warning Visible tests: There are none":            func(a *Assignment) { a.Visible, a.Hidden = nil, a.Visible },
		"No module named 'course_library'":                 func(a *Assignment) { a.Visible = Files{"test_maths.py": suite(usesLibrary)} },
		"passed Solution: It passes every test":            func(a *Assignment) { a.Visible, a.Environment = Files{"test_maths.py": suite(usesLibrary)}, "course" },
		"this machine does not have python/unittest@other": func(a *Assignment) { a.Environment = "other" },
		"passed Visible tests: They run without the hidden tests, but with four.txt": func(a *Assignment) {
			a.Visible, a.Hidden = Files{"test_maths.py": suite("open('four.txt')")}, Files{"four.txt": "4", "five.txt": "5"}
			a.Starter = nil
		},
		"warning Visible tests: Without the hidden files the solution fails them": func(a *Assignment) {
			a.Visible, a.Hidden = Files{"test_maths.py": suite("open('fo' + 'ur.txt')")}, Files{"four.txt": "4"}
		},
	} {
		a := sound
		change(&a)
		if report := describe(a.Check(t).Report); !strings.Contains(report, want) {
			t.Errorf("want %q in:\n%s", want, report)
		}
	}
}

func describe(report judge.Report) (text string) {
	for _, check := range report.Checks {
		text += fmt.Sprintf("%s %s: %s\n", check.Level, check.Name, check.Message)
	}
	return text
}

// A toss of a coin would make this test flaky too, so the suite tells the runs apart: only the first is given no IDs.
func TestASecondRunMustAgree(t *testing.T) {
	a := sound
	a.Visible = Files{"test_maths.py": suite("import inspect; self.assertFalse([f.frame.f_locals['channel']._wanted for f in inspect.stack() if f.function == 'main'][0])")}
	if report := describe(a.Check(t).Report); !strings.Contains(report, "failed Second run: The solution passed this test once and then failed it") {
		t.Error(report)
	}
}

func TestATrialRunMeetsNoHiddenFile(t *testing.T) {
	a := sound
	a.Hidden = Files{"test_more.py": suite("self.assertEqual(double(3), 6)")}
	p := a.Publish(t)
	p.RunAll, p.Tests = true, p.Tests[:1]
	p.Submit(t, Files{"maths.py": "import os\ndef double(n): return 0 if os.path.exists('test_more.py') else 4"}).Expect(nil)
}

func TestTheScoreIsTheShareOfPoints(t *testing.T) {
	a := sound
	a.Hidden = Files{"test_more.py": suite("self.assertEqual(double(3), 6)")}
	p := a.Publish(t)
	for _, c := range [][3]float64{{1, 3, 25}, {0, 2, 0}, {2.5, 0, 100}, {0, 0, 50}} {
		p.Tests[0].Points, p.Tests[1].Points = &c[0], &c[1]
		if judged := p.Submit(t, Files{"maths.py": "def double(n): return 4"}); judged.Score != c[2] || judged.Verdict != judge.WrongAnswer || *judged.Tests[0].Earned != c[0] {
			t.Errorf("with points %v, the score is %v:\n%s", c[:2], judged.Score, judged)
		}
	}
}

func TestAHiddenTestsDescriptionIsNotInItsName(t *testing.T) {
	a := sound
	a.Visible, a.Hidden = Files{"test_a.py": suite("'Twice 2 is 4'; assert double(2)")}, Files{"test_b.py": suite("'Twice 3 is 6'; assert double(3)")}
	if names := a.Publish(t).Names(); !slices.Equal(names, []string{"test_a.py::T.test_it: Twice 2 is 4", "test_b.py::T.test_it"}) {
		t.Errorf("found %q", names)
	}
}

func TestAnAutogradersSolutionMayEarnPartOfATest(t *testing.T) {
	for score, isSound := range map[string]bool{"1": true, "0": false} {
		script := `echo '{"tests": [{"name": "Style", "score": ` + score + `, "max_score": 2}]}' > /autograder/results/results.json`
		a := Assignment{Language: "python", Framework: "gradescope", Hidden: Files{"run_autograder": script}, Solution: sound.Solution}
		if report := a.Check(t).Report; report.Sound() != isSound {
			t.Errorf("with a score of %s:\n%s", score, describe(report))
		}
	}
}
