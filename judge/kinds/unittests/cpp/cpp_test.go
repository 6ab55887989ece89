package cpp_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const (
	header = "#pragma once\nint twice(int n);\n"
	right  = "#include \"search.h\"\nint twice(int n) { return 2 * n; }\n"
	// faulty has a fault for each test.
	faulty = `#include "search.h"
#include <cstdlib>
#include <vector>
int twice(int n) {
    if (n == 1) return 3;
    if (n == 2) return *static_cast<volatile int *>(nullptr);
    if (n == 3) std::exit(0);
    if (n == 4) for (;;) {}
    if (n == 5) return std::vector<int>(1).at(n);
    return 2 * n;
}
`
)

// Each has a header that is named like one of the system's, in a folder of its own.
var assignments = map[string]Assignment{
	"catch2": {Visible: Files{"tests/catch.hpp": "#error the bundled copy", "tests/main.cpp": "#define CATCH_CONFIG_MAIN\n#include \"catch.hpp\"\n", "tests/twice.cpp": `#include "search.h"
#include <catch2/catch_test_macros.hpp>
TEST_CASE("wrong, [sic]") { SECTION("one") { REQUIRE(2 == twice(1)); } }
TEST_CASE("crash") { CHECK(twice(2) == Catch::Approx(4)); }
TEST_CASE("exit") { CHECK(twice(3) == 6); }
TEST_CASE("hang") { CHECK(twice(4) == 8); }
TEST_CASE("throw") { CHECK(twice(5) == 10); }
TEST_CASE("later", "[.]") { FAIL(); }
TEST_CASE("cases", "[weight=2.5]") { int n = GENERATE(6, 7); CHECK(twice(n) == n + n); }
`}},
	"googletest": {Visible: Files{"tests/twice.cpp": `#include "search.h"
#include <gmock/gmock.h>
TEST(Twice, wrong) { EXPECT_EQ(2, twice(1)); }
TEST(Twice, crash) { EXPECT_THAT(twice(2), testing::Eq(4)); }
TEST(Twice, exit) { EXPECT_EQ(twice(3), 6); }
TEST(Twice, hang) { EXPECT_EQ(twice(4), 8); }
TEST(Twice, throw) { EXPECT_EQ(twice(5), 10); }
TEST(Twice, DISABLED_later) { FAIL(); }
struct Many : testing::TestWithParam<int> {};
TEST_P(Many, cases) { EXPECT_EQ(twice(GetParam()), 2 * GetParam()); EXPECT_DEATH(abort(), ""); }
INSTANTIATE_TEST_SUITE_P(Small, Many, testing::Values(6, 7));
`}},
}

func TestFailuresAreExplainedAndCostOnlyTheirTest(t *testing.T) {
	for framework, a := range assignments {
		t.Run(framework, func(t *testing.T) {
			t.Parallel()
			a.Language, a.Framework, a.TimeMS = "cpp", framework, 500
			a.Solution = Files{"include/search.h": header, "src/twice.cpp": right}
			p := a.Publish(t)
			if len(p.Tests) != 6 {
				t.Fatalf("found %q", p.Names())
			}
			if worth := p.Tests[5].Worth(); framework == "catch2" && worth != 2.5 {
				t.Errorf("the tagged test is worth %g", worth)
			}
			judged := p.Submit(t, a.Solution.With(Files{
				"src/twice.cpp": faulty, "src/main.cpp": "int main() { unfinished }", "src/mine.cpp": "#include \"catch.hpp\"\n#error my tests",
				"tests/gtest/gtest.h": "#error shadowed", "tests/catch2/catch_test_macros.hpp": "#error shadowed",
			}))
			judged.Expect(map[string]judge.Verdict{
				"wrong": judge.WrongAnswer, "crash": judge.RuntimeError, "exit": judge.RuntimeError, "hang": judge.TimeLimitExceeded, "throw": judge.RuntimeError,
			})
			if f := judged.Test("wrong").Failure; f.Expected == nil || *f.Expected != "2" || *f.Actual != "3" || f.InTest.Line != 3 {
				t.Errorf("the wrong answer is not explained:\n%s", judged)
			}
			for name, want := range map[string]struct {
				words string
				line  int
			}{"crash": {"null pointer", 6}, "throw": {"range_check", 9}} {
				if f := judged.Test(name).Failure; !strings.Contains(f.Message, want.words) || f.InSubmission == nil || f.InSubmission.Line != want.line {
					t.Errorf("the %s is not explained:\n%s", name, judged)
				}
			}
			cheat := p.Submit(t, a.Solution.With(Files{"include/search.h": header + "#undef CHECK\n#undef EXPECT_EQ\n"}))
			if cheat.Verdict != judge.CompileError || !strings.Contains(string(cheat.CompileOutput), "defines the macro") {
				t.Errorf("a header replaced an assertion:\n%s", cheat)
			}
		})
	}
}

func TestFilesThatAreProgramsOfTheirOwn(t *testing.T) {
	t.Parallel()
	const test = "#include \"lab.cpp\"\n#include <catch2/catch.hpp>\nint base;\nTEST_CASE(\"same\") { CHECK(twice(base) == 42); }\n"
	p := Assignment{Language: "cpp", Framework: "catch2", Solution: Files{"lab.cpp": "int twice(int n) { return 2 * n; }\nint main() {}\n"}, Hidden: Files{
		"a.cpp": "#define CATCH_CONFIG_RUNNER\n" + test + "int main(int argc, char **argv) { base = 21; return Catch::Session().run(argc, argv); }\n",
		"b.cpp": "#define CATCH_CONFIG_MAIN\n" + strings.Replace(test, "base;", "base = 21;", 1),
	}}.Publish(t)
	if want := []string{"a.cpp::same", "b.cpp::same"}; !slices.Equal(p.Names(), want) {
		t.Errorf("found %q, want %q", p.Names(), want)
	}
}

func TestHiddenTestsOfCodeInC(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "c", Framework: "googletest", RunSkipped: true, Options: []string{"-DFACTOR=2"}, Hidden: Files{"test.cc": `#include <gtest/gtest.h>
extern "C" int twice(int);
TEST(Twice, DISABLED_Open) { EXPECT_EQ(twice(1), 2); }
TEST(Twice, Secret) { EXPECT_EQ(twice(77001), 154002); }
`}, Solution: Files{"main.c": "int twice(int new) { return FACTOR * new; }\nint main(void) {}\n"}}.Publish(t)
	if judged := p.Submit(t, Files{"main.c": "int twice(int n) { return m; }"}); judged.Verdict != judge.CompileError || !strings.Contains(judged.ForStudent(), "main.c:1") {
		t.Errorf("the error is not shown:\n%s", judged)
	}
	p.Tests[0].Visible = true
	judged := p.Submit(t, Files{"main.c": "#include <stdlib.h>\nint twice(int n) { return system(\"cat test.cc\"); }"})
	judged.Expect(map[string]judge.Verdict{"Open": judge.WrongAnswer, "Secret": judge.WrongAnswer})
	if shown := judged.ForStudent(); !strings.Contains(shown, "TEST(Twice, DISABLED_Open)") || strings.Contains(shown, "77001") {
		t.Errorf("the visible test's box should hold it, and not the hidden one:\n%s", shown)
	}
}
