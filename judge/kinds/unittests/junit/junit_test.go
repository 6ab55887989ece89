package junit_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

// maths writes a solution whose method first does something.
func maths(name, first string) Files {
	return Files{name: "package shop;\npublic class Maths {\n  public static int twice(int n) {\n" + first + "\n    return 2 * n;\n  }\n}\n"}
}

func expectTexts(t *testing.T, got Judged, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got.ForStudent(), text) {
			t.Errorf("%q is missing from:\n%s", text, got.ForStudent())
		}
	}
}

const jupiter = `package shop;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class MathsTest {
  @Test @DisplayName("One and one") void one() { Assertions.assertEquals(2, Maths.twice(1)); }
  @Test @Disabled("later") void enabled() { org.assertj.core.api.Assertions.assertThat(List.of(Maths.twice(2))).containsExactly(4); }
  @ParameterizedTest @CsvFileSource(resources = "/cases.csv") void cases(int n, int twice) { Assertions.assertEquals(twice, Maths.twice(n)); }
  @TestFactory Stream<DynamicTest> made() { return Stream.of(5, 6).map(n -> DynamicTest.dynamicTest("n", () -> Maths.twice(n))); }
  @Test void assumed() { Assumptions.assumeTrue(false); }
  @Test void swaps() { System.setOut(null); System.setIn(null); Maths.twice(7); }
  @Nested class Inner {
    int early = Maths.twice(8);
    @RepeatedTest(2) void repeated() {}
  }
  static class Shared {
    @BeforeAll static void first() { Maths.twice(9); }
    @Test void left() {}
    @Test void right() {}
  }
}
`

func TestJupiterInAMavenTree(t *testing.T) {
	t.Parallel()
	p := Assignment{
		Language: "java", Framework: "junit", TimeMS: 750, RunSkipped: true, Solution: maths("src/main/java/shop/Maths.java", ""),
		Visible: Files{"src/test/java/shop/MathsTest.java": jupiter, "src/test/resources/cases.csv": "3,6\n4,8\n"},
	}.Publish(t)
	want := []string{
		"MathsTest.Inner.repeated", "MathsTest.Shared.left", "MathsTest.Shared.right", "MathsTest.cases", "MathsTest.enabled",
		"MathsTest.made", "MathsTest.one: One and one", "MathsTest.swaps",
	}
	if got := slices.Sorted(slices.Values(p.Names())); !slices.Equal(got, want) {
		t.Fatalf("found %q, want %q", got, want)
	}
	t.Run("failures", func(t *testing.T) {
		got := p.Submit(t, maths("Maths.java", `if (n < 3) return 0; if (n == 4) org.junit.jupiter.api.Assumptions.abort(); if (n == 6) return twice(n);
			if (n == 7) System.exit(0); while (n == 8) {} if (n == 9) throw new IllegalStateException("nine");`))
		got.Expect(map[string]judge.Verdict{
			"one": judge.WrongAnswer, "enabled": judge.WrongAnswer, "cases": judge.RuntimeError, "made": judge.RuntimeError,
			"swaps": judge.RuntimeError, "repeated": judge.TimeLimitExceeded, "left": judge.RuntimeError, "right": judge.RuntimeError,
		})
		expectTexts(t, got, "expected 2, actual 0", "expected [4], actual [0]", "StackOverflowError", "System.exit was called",
			"IllegalStateException: nine &{File:src/main/java/shop/Maths.java Line:5")
	})
	t.Run("the student's classes and settings replace nothing", func(t *testing.T) {
		const lenient = "public class Assertions { public static void assertEquals(int a, int b) {} }"
		p.Submit(t, maths("Maths.java", `if (n == 1) return 0; if (n == 7) return new long[1 << 30].length;`).With(Files{
			"A.java": "package shop; " + lenient, "B.java": "package org.junit.jupiter.api; " + lenient,
			"C.java": `package shop; \u0063lass MathsTest$Shared {}`, "Scratch.java": "class Scratch { broken",
			"MyTest.java": "class MyTest { @Test void mine() {} }", "junit-platform.properties": "junit.jupiter.execution.timeout.default=1ns",
		})).Expect(map[string]judge.Verdict{"one": judge.WrongAnswer, "swaps": judge.MemoryLimitExceeded})
	})
}

const (
	vintage = `package shop;
import static org.junit.Assert.*;
import static shop.Maths.*;
import com.gradescope.jh61b.grader.GradedTest;
import org.junit.*;
public class MathsTest {
  @Test @GradedTest(name = "One", max_score = 2.5) public void one() { assertEquals(2, Maths.twice(1)); }
  @Test(timeout = 400) public void quick() { Maths.twice(2); }
  @Test @GradedTest(visibility = "hidden") public void unseen() { Maths.twice(3); }
  @Test @Ignore public void ignored() { fail(); }
}`
	cases = `package shop;
import org.junit.*;
import org.junit.runners.*;
@org.junit.runner.RunWith(Parameterized.class)
public class CasesTest {
  @Parameterized.Parameters(name = "{0}") public static Object[] data() { return new Object[] {77001, 77002}; }
  @Parameterized.Parameter public int n;
  @Test public void even() { Assert.assertEquals(0, Maths.twice(n) % 2); }
  @Test public void larger() { Assert.assertTrue(Maths.twice(n) > n); }
}`
)

func TestVintageWithSuppliedJars(t *testing.T) {
	t.Parallel()
	jar, err := os.ReadFile("/usr/share/java/junit4.jar")
	if err != nil {
		t.Fatal(err)
	}
	p := Assignment{
		Language: "java", Framework: "junit", TimeMS: 1000, Solution: maths("Maths.java", ""),
		Visible: Files{"MathsTest.java": vintage, "lib/junit.jar": string(jar), "lib/pointer.jar": "no archive"},
		Hidden: Files{
			"CasesTest.java": cases, "old/CasesTest.java": cases, "Timing.java": "import absent.Stopwatch; class Timing {}", "HeirTest.java": "public class HeirTest extends OldTest {}",
			"OldTest.java":  "public class OldTest extends junit.framework.TestCase { public void testOld() { shop.Maths.twice(4); } }",
			"AllTests.java": "@org.junit.runner.RunWith(org.junit.runners.Suite.class) @org.junit.runners.Suite.SuiteClasses(OldTest.class) public class AllTests {}",
		},
	}.Publish(t)
	var found []string
	for _, test := range p.Tests {
		found = append(found, fmt.Sprintf("%s visible: %t, points: %g", test.Name, test.Visible, test.Worth()))
	}
	want := []string{
		"CasesTest.even visible: false, points: 1", "CasesTest.larger visible: false, points: 1", "HeirTest.testOld visible: false, points: 1",
		"MathsTest.one: One visible: true, points: 2.5",
		"MathsTest.quick visible: true, points: 1", "MathsTest.unseen visible: false, points: 1", "OldTest.testOld visible: false, points: 1",
	}
	if slices.Sort(found); !slices.Equal(found, want) {
		t.Fatalf("found %q, want %q", found, want)
	}
	for _, name := range []string{"CasesTest.even", "HeirTest.testOld"} { // which are in hidden files
		p.Tests[slices.Index(p.Names(), name)].Visible = true
	}
	got := p.Submit(t, maths("Maths.java", "if (n == 1) return 3; assert n != 4 : \"four\"; while (n == 2) {} if (n == 77002) return 2 * n + 1;"))
	got.Expect(map[string]judge.Verdict{
		"one": judge.WrongAnswer, "quick": judge.RuntimeError, "even": judge.WrongAnswer, "HeirTest": judge.WrongAnswer, "OldTest": judge.WrongAnswer,
	})
	expectTexts(t, got, "expected 2, actual 3", "timed out after 400 milliseconds", "even[77,002]: expected:<0> but was:<1>", "four &{")
	got = p.Submit(t, maths("Maths.java", "return 0; } public static void assertEquals(int a, int b) {} static int unused(int n) {"))
	if expectTexts(t, got, "could take its method assertEquals for JUnit's"); got.Verdict != judge.CompileError {
		t.Errorf("an overload stands in for JUnit's:\n%s", got)
	}
}

func TestACompileErrorIsShownWhenAllTestsAreHidden(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "java", Framework: "junit", Solution: maths("Maths.java", ""), Hidden: Files{"CasesTest.java": cases}}.Publish(t)
	if got := p.Submit(t, maths("Maths.java", "n = true;")); got.Verdict != judge.CompileError || !strings.HasPrefix(string(got.CompileOutput), "Maths.java:4: error") {
		t.Errorf("got:\n%s", got)
	}
}
