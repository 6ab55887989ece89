package junit

import (
	"regexp"

	"gavel/judge/kinds/unittests/harness"
)

// comparisons match the messages of assertions that do not keep their two values.
var comparisons = []*regexp.Regexp{
	// JUnit, which names the classes of values that print alike
	regexp.MustCompile(`(?s)expected: ?<(?P<expected>.*)> but was: ?<(?P<actual>.*)>$`),
	regexp.MustCompile(`(?s)expected: (?P<expected>[\w.$]+<.*>) but was: (?P<actual>[\w.$]+<.*>)$`),
	// Hamcrest
	regexp.MustCompile(`(?s)Expected: (?:is )?<(?P<expected>.*)>\n +but: was <(?P<actual>.*)>$`),
	regexp.MustCompile(`(?s)Expected: (?:is )?"(?P<expected>.*)"\n +but: was "(?P<actual>.*)"$`),
	// AssertJ, before and after 3.19
	regexp.MustCompile(`Expecting:\n +<(?P<actual>.*)>\nto (?:be equal to|contain exactly \(and in same order\)):\n +<(?P<expected>.*)>\n`),
	regexp.MustCompile(`Expecting actual:\n +(?P<actual>.*)\nto contain exactly \(and in same order\):\n +(?P<expected>.*)\n`),
}

func explain(result *harness.Result, stdout, stderr []byte) (ownStdout, ownStderr []byte) {
	if result.Status == harness.Failed && result.Expected == nil {
		result.Compare(comparisons)
	}
	return stdout, stderr
}
