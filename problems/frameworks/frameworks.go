// Package frameworks knows the test frameworks by sight: which one a set of files is written for, and which files hold tests.
package frameworks

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

// Framework is a way of writing tests.
type Framework struct {
	ID, Name string
	// Languages lists those whose code it tests. A grader that is a script has none, and takes any.
	Languages []string

	// files matches the names of the files that may hold tests, and holds what one that does has in it.
	files, holds *regexp.Regexp
}

// The IDs.
const (
	Gradescope = "gradescope"
	Classroom  = "classroom"
	Pytest     = "pytest"
	Unittest   = "unittest"
	Doctest    = "doctest"
	JUnit      = "junit"
	Catch2     = "catch2"
	GoogleTest = "googletest"
	GoTest     = "go"
	NodeTest   = "node"
	Jest       = "jest"
	Cargo      = "cargo"
)

// The files that drive the graders that are scripts.
const (
	GradescopeScript = "run_autograder"
	ClassroomFile    = ".github/classroom/autograding.json"
	// ClassroomPointsFile is that file where its commands only start a framework, and so give nothing but points.
	ClassroomPointsFile = ".github/classroom/points.json"
)

const (
	cppFiles        = `\.(cpp|cc|cxx|c\+\+|C)$`
	javascriptFiles = `\.[cm]?jsx?$`
	unittestSign    = `^\s*class\s+\w+\s*\([^)]*TestCase|^\s*(import|from)\s+unittest\b[\s\S]*^\s+(async\s+)?def\s+test`
	doctestSign     = `^\s*>>> `
)

// All lists the frameworks. Where files fit several, the first is taken.
var All = []Framework{
	framework(Gradescope, "Gradescope autograder", `^`+GradescopeScript+`$`, ``),
	framework(Classroom, "GitHub Classroom", `^`+regexp.QuoteMeta(ClassroomFile)+`$`, ``),
	framework(Pytest, "pytest", `\.py$`, `^(async\s+)?def\s+test|^class\s+Test|`+unittestSign, "python"),
	framework(Unittest, "unittest", `\.py$`, unittestSign+`|^class\s+\w+\s*\(\w[\s\S]*^\s+(async\s+)?def\s+test`, "python"),
	framework(Doctest, "doctest", `\.(py|txt|rst|md|doctest)$`, doctestSign, "python"),
	framework(JUnit, "JUnit", `\.java$`, `@(org\.junit\.[\w.]*)?(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory)\b|extends\s+(junit\.framework\.)?TestCase\b`, "java"),
	framework(Catch2, "Catch2", cppFiles, `^\s*(CATCH_)?(TEST_CASE(_METHOD)?|SCENARIO|TEMPLATE_\w*TEST_CASE\w*)\s*\(`, "cpp", "c"),
	framework(GoogleTest, "GoogleTest", cppFiles, `^\s*(TYPED_)?TEST(_[FP])?\s*\(`, "cpp", "c"),
	framework(GoTest, "go test", `_test\.go$`, `^func\s+(Test|Example|Fuzz)`, "go"),
	framework(NodeTest, "node:test", javascriptFiles, `["']node:test["']`, "javascript"),
	framework(Jest, "Jest", javascriptFiles, `^\s*[xf]?(test|it|describe)(\.\w+)*\s*[(\x60]`, "javascript"),
	framework(Cargo, "cargo test", `\.rs$`, `#\[test\]`, "rust"),
}

func framework(id, name, files, holds string, languages ...string) Framework {
	return Framework{ID: id, Name: name, Languages: languages, files: regexp.MustCompile(files), holds: regexp.MustCompile("(?m)" + holds)}
}

var otherNames = map[string]string{
	"junit4": JUnit, "junit5": JUnit, "gtest": GoogleTest, "catch": Catch2, "gotest": GoTest, "nodetest": NodeTest, "cargotest": Cargo,
	"githubclassroom": Classroom,
}

// Named finds a framework by its ID, or by another name that people have for it, such as "JUnit 5" or "node:test".
func Named(name string) (Framework, bool) {
	name = strings.NewReplacer(" ", "", "_", "", "-", "", ":", "").Replace(strings.ToLower(name))
	i := slices.IndexFunc(All, func(f Framework) bool { return f.ID == name || f.ID == otherNames[name] })
	return All[max(i, 0)], i >= 0
}

// IsScript reports whether the framework is a grader that runs commands of its own, on code in any language.
func (f Framework) IsScript() bool { return f.Languages == nil }

// Tests reports whether the framework tests code in a language.
func (f Framework) Tests(language string) bool {
	return f.IsScript() || slices.Contains(f.Languages, language)
}

// HoldsTests reports whether a file has tests. One whose content is not at hand is told by its name.
func (f Framework) HoldsTests(file problems.SourceFile) bool {
	if !f.files.MatchString(file.Name) || path.Base(file.Name) == "conftest.py" {
		return false
	}
	return f.holds.Match(file.Data) || file.Data == nil && (f.IsScript() || testName.MatchString(path.Base(file.Name)))
}

var (
	testName = regexp.MustCompile(`(?i)test|spec`)
	// needsPytest matches what unittest would not run.
	needsPytest = regexp.MustCompile(`(?m)^\s*(import|from)\s+pytest\b|^(async\s+)?def\s+test_|^class\s+Test\w*(\((object)?\))?:`)
	isUnittest  = regexp.MustCompile("(?m)" + unittestSign)
)

// Recognise finds the framework that the files are written for. The language may be empty.
func Recognise(language string, files problems.Code) (Framework, bool) {
	for _, f := range All {
		if language != "" && !f.Tests(language) || !slices.ContainsFunc(files, f.HoldsTests) {
			continue
		}
		// pytest also runs unittest's classes, but starts several times slower.
		if f.ID == Pytest && slices.ContainsFunc(files, matches(isUnittest)) && !slices.ContainsFunc(files, matches(needsPytest)) {
			continue
		}
		return f, true
	}
	return Framework{}, false
}

func matches(pattern *regexp.Regexp) func(problems.SourceFile) bool {
	return func(file problems.SourceFile) bool { return path.Ext(file.Name) == ".py" && pattern.Match(file.Data) }
}
