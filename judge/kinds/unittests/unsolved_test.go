package unittests_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

// Each starter lacks what its tests use. The tests that are found must be those that a right answer then passes.
func TestTestsAreFoundWithoutASolution(t *testing.T) {
	for _, c := range []struct {
		language, framework, testFile, tests, file, starter, answer string
		want                                                        []string
	}{
		{
			"python", "pytest", "test_it.py", "import pytest\nfrom maths import twice\nTWO = twice(1)\ndef test_one(): assert TWO == 2\n" +
				"@pytest.mark.skip\ndef test_off(): pass\nclass TestMore:\n    def test_two(self): assert twice(2) == 4\n",
			"maths.py", "def ____(", "def twice(n): return 2 * n", []string{"test_one", "TestMore.test_two"},
		},
		{
			"java", "junit", "MathsTest.java", "import org.junit.*;\npublic class MathsTest {\n  Maths maths = new Maths(2);\n" +
				"  @Test public void one() { Assert.assertEquals(2, maths.factor); }\n  @Test @Ignore public void off() {}\n" +
				"  @Test(expected = Refusal.class) public void two() throws Refusal { throw new Refusal(); }\n}",
			"Maths.java", "class Maths {}", "class Maths { int factor; Maths(int n) { factor = n; } } class Refusal extends Exception {}",
			[]string{"MathsTest.one", "MathsTest.two"},
		},
		{
			"go", "go", "maths_test.go", "package maths\nimport \"testing\"\nfunc TestOne(t *testing.T) { Twice(1) }\nfunc TestOff(t *testing.T) { t.Skip() }\n",
			"maths.go", "package maths", "package maths\nfunc Twice(n int) int { return 2 * n }", []string{"TestOne"},
		},
		{
			"cpp", "catch2", "tests.cpp", "#include <catch2/catch.hpp>\n#include \"maths.h\"\nTEST_CASE(\"one, twice\", \"[weight=2]\") { REQUIRE(twice(1) == 2); }\n" +
				"SCENARIO(\"two\") { twice(2); }\nTEST_CASE(\"off\", \"[.]\") { FAIL(); }\n// TEST_CASE(\"gone\") {}\n",
			"maths.h", "// To do", "inline int twice(int n) { return 2 * n; }", []string{"one, twice", "Scenario: two"},
		},
		{
			"rust", "cargo", "src/tests.rs", "mod more { #[test] fn one() { assert_eq!(crate::twice(1), 2); } }\n#[ignore] #[test] fn off() { panic!() }\n",
			"src/lib.rs", "#[cfg(test)] mod tests;", "pub fn twice(n: u8) -> u8 { 2 * n }\n#[cfg(test)] mod tests;", []string{"more::one"},
		},
	} {
		t.Run(c.framework, func(t *testing.T) {
			t.Parallel()
			p := Assignment{Language: c.language, Framework: c.framework, Visible: Files{c.testFile: c.tests}, Starter: Files{c.file: c.starter}}.Publish(t)
			if report := describe(p.Report); !slices.Equal(p.Names(), c.want) || !strings.Contains(report, "warning Tests: They do not work with the starter yet") {
				t.Errorf("found %q, want %q:\n%s", p.Names(), c.want, report)
			}
			p.Submit(t, Files{c.file: c.answer}).Expect(nil)
		})
	}
}

func TestALibraryThatIsMissingIsNotLeftToStudents(t *testing.T) {
	for _, a := range []Assignment{{
		Language: "java", Framework: "junit", Starter: Files{"Maths.java": "class Maths {}"},
		Visible: Files{"MathsTest.java": "import org.absent.Tool; public class MathsTest { @org.junit.Test public void one() {} }"},
	}, {
		Language: "go", Framework: "go", Starter: Files{"maths.go": "package maths"},
		Visible: Files{"maths_test.go": "package maths\nimport (\"testing\"; \"example.org/absent\")\nfunc TestOne(t *testing.T) { absent.Do() }"},
	}, {
		Language: "python", Framework: "unittest", Starter: Files{"maths.py": "import absent"}, Visible: sound.Visible,
	}} {
		if report := a.Check(t).Report; report.Sound() || !strings.Contains(describe(report), "absent") {
			t.Errorf("%s: %s", a.Language, describe(report))
		}
	}
}

func TestJUnitTestsThatDoNotCompileFailAlone(t *testing.T) {
	const head = "import org.junit.jupiter.api.*;\nimport java.util.*;\n"
	p := Assignment{
		Language: "java", Framework: "junit",
		Solution: Files{"Maths.java": "class Maths { static int one() { return 1; } static int two() { return 2; } static int secret() { return 3; } }"},
		Visible: Files{"MathsTest.java": head + "class MathsTest {\n@Test void first() { Maths.one(); }\n" +
			"@Test void second() { Assertions.assertDoesNotThrow(() -> Maths.two()); }\n}"},
		Hidden: Files{
			"Base.java":     head + "abstract class Base { @AfterEach void check() { Maths.secret(); } }",
			"HeirTest.java": head + "class HeirTest extends Base { @Test void third() {} }",
		},
	}.Publish(t)
	got := p.Submit(t, Files{"Maths.java": "class Maths { static int one() { return 1; } }"})
	got.Expect(map[string]judge.Verdict{"second": judge.RuntimeError, "third": judge.RuntimeError})
	if text := got.ForStudent(); !strings.Contains(text, "does not compile with your code: cannot find symbol") || strings.Contains(text, "secret") {
		t.Error(text)
	}
	if got = p.Submit(t, Files{"Maths.java": "class Maths {}"}); got.Verdict != judge.CompileError || strings.Contains(got.ForStudent(), "secret") {
		t.Error(got)
	}
}

func TestPytestIgnoresRewrittenIDs(t *testing.T) {
	a := sound
	a.Framework, a.Visible = "pytest", a.Visible.With(Files{"conftest.py": "def pytest_itemcollected(item): item._nodeid = 'Pretty'"})
	if names := a.Publish(t).Names(); !slices.Equal(names, []string{"T.test_it"}) {
		t.Errorf("found %q", names)
	}
}
