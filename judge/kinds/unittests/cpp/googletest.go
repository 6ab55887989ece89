package cpp

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/kinds/unittests/internal/sides"
	"gavel/judge/languages/kit"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

var googleTest = library{
	id: frameworks.GoogleTest,
	macros: `(?:EXPECT|ASSERT)_(?:TRUE|FALSE|EQ|NE|[LG][TE]|STR\w*(?:EQ|NE)|(?:FLOAT|DOUBLE)_EQ|NEAR|THAT|(?:NO_|ANY_)?THROW|DEATH|EXIT|CALL|PRED\w+)|` +
		`(?:TYPED_)?TEST(?:_[FP])?|FAIL|ADD_FAILURE|GTEST_\w+`,
	start:    regexp.MustCompile(`\b((?:TYPED_)?TEST(?:_[FP])?|INSTANTIATE_TEST_(?:SUITE|CASE)_P)\s*\(`),
	isKept:   isKeptByGoogleTest,
	declared: declaredInGoogleTest,
	compare:  compareInGoogleTest,
}

// FindGoogleTest looks for GoogleTest. GoogleMock is needed only by tests that include it.
func FindGoogleTest(ctx context.Context, _ kit.Toolchain, env environment.Description) (harness.Framework, error) {
	f, err := newFramework(ctx, googleTest, env)
	if err != nil {
		return nil, err
	}
	if _, found := f.locate("gtest/gtest.h"); !found {
		return nil, errors.New("not found; install GoogleTest 1.10 or later (Debian: libgtest-dev and libgmock-dev)")
	}
	f.version, f.links = googleTestVersion(f.include), []string{"-Wl,--wrap=_ZN7testing8UnitTest3RunEv", "-lgtest"}
	return f, nil
}

var packageVersion = regexp.MustCompile(`(?m)^Version: (\S+)`)

// googleTestVersion asks pkg-config's file, since no header has it.
func googleTestVersion(include string) string {
	for _, pattern := range []string{"../lib*/pkgconfig/gtest.pc", "../lib/*/pkgconfig/gtest.pc"} {
		names, _ := filepath.Glob(filepath.Join(include, pattern)) // the pattern is ours
		for _, name := range names {
			text, _ := os.ReadFile(name)
			if match := packageVersion.FindSubmatch(text); match != nil {
				return string(match[1])
			}
		}
	}
	return "1"
}

func isKeptByGoogleTest(macro, arguments string, names []string) bool {
	words := strings.Split(strings.Join(strings.Fields(arguments), "")+",", ",")
	if strings.HasPrefix(macro, "INSTANTIATE") {
		return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, words[1]+".") })
	}
	return slices.Contains(names, words[0]+"."+words[1])
}

const operand = `\n  (.*)(?:\n    Which is: (.*))?`

var (
	equality = regexp.MustCompile(`^Expected equality of these values:` + operand + operand)
	matcher  = regexp.MustCompile(`^Value of: .*\nExpected: (?:is equal to )?(.*)\n  Actual: (.*?)(?: \(of type .*)?(?:\n|$)`)
	truth    = regexp.MustCompile(`^Value of: .*\n  Actual: (.*)\nExpected: (.*)`)
)

func compareInGoogleTest(message string) (expected, actual *string) {
	if parts := equality.FindStringSubmatch(message); parts != nil {
		return sides.Tell(sides.Side{Source: parts[1], Value: cmp.Or(parts[2], parts[1])}, sides.Side{Source: parts[3], Value: cmp.Or(parts[4], parts[3])})
	}
	if parts := matcher.FindStringSubmatch(message); parts != nil {
		return &parts[1], &parts[2]
	}
	if parts := truth.FindStringSubmatch(message); parts != nil {
		return &parts[2], &parts[1]
	}
	return nil, nil
}
