package cpp

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/kinds/unittests/internal/sides"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

var catch2 = library{
	id: frameworks.Catch2,
	macros: `(?:CATCH_)?(?:(?:REQUIRE|CHECK)(?:_(?:FALSE|THAT|NOTHROW|THROWS\w*))?|(?:TEMPLATE_\w*)?TEST_CASE\w*|SCENARIO|` +
		`(?:DYNAMIC_)?SECTION|(?:AND_)?(?:GIVEN|WHEN|THEN)|FAIL(?:_CHECK)?)|INTERNAL_CATCH_\w+`,
	start:    regexp.MustCompile(`\b(?:CATCH_)?((?:TEMPLATE_\w*)?TEST_CASE(?:_METHOD)?(?:_SIG)?|SCENARIO(?:_METHOD)?)\s*\(`),
	isKept:   isKeptByCatch2,
	declared: declaredInCatch2,
	compare:  compareInCatch2,
}

var catch2Version = regexp.MustCompile(`Catch v(\d+)\.(\d+)\.(\d+)|MAJOR (\d+)\s+#define \w+ (\d+)\s+#define \w+ (\d+)`)

// FindCatch2 looks for Catch2, in version 2 or 3.
func FindCatch2(ctx context.Context, _ kit.Toolchain, env environment.Description) (harness.Framework, error) {
	f, err := newFramework(ctx, catch2, env)
	if err != nil {
		return nil, err
	}
	text, _ := f.locate("catch2/catch.hpp", "catch2/catch_version_macros.hpp")
	switch numbers := catch2Version.FindStringSubmatch(string(text)); {
	case numbers == nil:
		return nil, errors.New("not found; install Catch2 (Debian: catch2)")
	case numbers[1] != "":
		f.version, f.major, f.headerOnly = strings.Join(numbers[1:4], "."), 2, true
	default:
		f.version, f.major, f.links = strings.Join(numbers[4:], "."), 3, []string{"-Wl,--wrap=_ZN5Catch7Session3runEv", "-lCatch2"}
	}
	return f, nil
}

var (
	firstText  = regexp.MustCompile(`(?:"(?:\\.|[^"\\])*"\s*)+`)
	escape     = regexp.MustCompile(`\\[nt]|"\s*"`)
	copyNumber = regexp.MustCompile(` \(\d+\)$`)
	// punctuation is what may differ between a name in a source and in a program.
	punctuation = regexp.MustCompile(`[\s"\\]`)
)

func isKeptByCatch2(macro, arguments string, names []string) bool {
	title := punctuation.ReplaceAllString(escape.ReplaceAllString(firstText.FindString(arguments), ""), "")
	if strings.HasPrefix(macro, "SCENARIO") {
		title = "Scenario:" + title
	}
	return slices.ContainsFunc(names, func(name string) bool {
		plain := punctuation.ReplaceAllString(name, "")
		return plain == title || punctuation.ReplaceAllString(copyNumber.ReplaceAllString(name, ""), "") == title ||
			strings.HasPrefix(macro, "TEMPLATE") && strings.HasPrefix(plain, title+"-")
	})
}

var (
	expansion = regexp.MustCompile(`(?s)^(?:CATCH_)?(?:REQUIRE|CHECK)\( (.*) \)\nwith expansion:\n(.*)`)
	// Long values stand on lines of their own. Texts are not escaped, so their quotes say little.
	equalValues = []*regexp.Regexp{regexp.MustCompile(`(?s)^(.*?)\n==\n(.*?)\n(?:\n|$)`), regexp.MustCompile(`^(".*"|[^"\n]*|\{.*\}) == (.*)\n`)}
)

func compareInCatch2(message string) (expected, actual *string) {
	parts := expansion.FindStringSubmatch(message)
	if parts == nil {
		return nil, nil
	}
	at := strings.Index(string(gcc.Masked([]byte(parts[1]))), "==")
	for _, pattern := range equalValues {
		if values := pattern.FindStringSubmatch(parts[2]); values != nil && at >= 0 {
			return sides.Tell(sides.Side{Source: parts[1][:at], Value: values[1]}, sides.Side{Source: parts[1][at+2:], Value: values[2]})
		}
	}
	return nil, nil
}
