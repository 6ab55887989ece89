package cpp

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// List gives up on a file in which the preprocessor or a template decides which tests there are.
func (f *framework) List(project harness.Project) (found []harness.Found) {
	for _, file := range kit.Filter(project.Suite, func(file problems.SourceFile) bool { return f.HoldsTests(file) && !isBundled(file) }) {
		masked := gcc.Masked(file.Data)
		for _, at := range f.start.FindAllSubmatchIndex(masked, -1) {
			macro, end := string(masked[at[2]:at[3]]), kit.PastBrackets(masked, at[1]-1)
			if strings.HasPrefix(macro, "INSTANTIATE") {
				continue
			}
			test, isDisabled := f.declared(macro, string(file.Data[at[1]:max(at[1], end-1)]))
			if test.ID == "" || isConditional(masked[:at[0]]) || slices.ContainsFunc(found, func(other harness.Found) bool { return other.ID == file.Name+"::"+test.ID }) {
				return nil
			}
			if test.ID = file.Name + "::" + test.ID; !isDisabled || project.RunSkipped {
				found = append(found, test)
			}
		}
	}
	return found
}

var branching = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(if|endif|define.*$)`)

// isConditional reports whether what follows this code stands in an #if, or on the line of a #define.
func isConditional(before []byte) bool {
	depth := 0
	for _, at := range branching.FindAllSubmatchIndex(before, -1) {
		switch word := string(before[at[2]:at[3]]); {
		case word == "if":
			depth++
		case word == "endif":
			depth--
		case at[1] == len(before):
			return true
		}
	}
	return depth > 0
}

var (
	nameAndTags  = regexp.MustCompile(`^\s*(?:\w+\s*,\s*)?"([^"\\]+)"\s*(?:,\s*"([^"\\]*)"\s*)?$`)
	weightTag    = regexp.MustCompile(`\[weight=([\d.]+)`)
	suiteAndTest = regexp.MustCompile(`^\s*(\w+)\s*,\s*(\w+)\s*$`)
)

func declaredInCatch2(macro, arguments string) (test harness.Found, isDisabled bool) {
	parts := nameAndTags.FindStringSubmatch(arguments)
	if parts == nil || strings.HasPrefix(macro, "TEMPLATE") {
		return test, false
	}
	if test.ID = parts[1]; strings.HasPrefix(macro, "SCENARIO") {
		test.ID = "Scenario: " + test.ID
	}
	if weight := weightTag.FindStringSubmatch(parts[2]); weight != nil {
		if points, err := strconv.ParseFloat(weight[1], 64); err == nil {
			test.Points = &points
		}
	}
	return test, strings.Contains(parts[2], "[.") || strings.Contains(parts[2], "[!hide]")
}

func declaredInGoogleTest(_, arguments string) (test harness.Found, isDisabled bool) {
	if parts := suiteAndTest.FindStringSubmatch(arguments); parts != nil {
		test.ID = parts[1] + "." + parts[2]
	}
	return test, strings.Contains("."+test.ID, ".DISABLED_")
}
