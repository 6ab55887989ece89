// Package sides tells the expected value from the actual one, for assertions that take them in either order.
package sides

import (
	"regexp"
	"strings"
)

// Side is one operand of a comparison, as the test writes it and as it came out.
type Side struct{ Source, Value string }

var (
	expectedName = regexp.MustCompile(`(?i)^[&*]*(expect|exp\b|want|correct|answer)`)
	actualName   = regexp.MustCompile(`(?i)^[&*]*(actual|got|res|out)`)
	literal      = regexp.MustCompile(`^[&*]*(-?\d|["'\[{]|(true|false|nullptr|NULL|None)\b|(\w+::)*(Approx|Some|Ok|Err|vec!|vector|string|String))`)
)

// likeness is higher for a source that looks more like an expected value.
func likeness(source string) int {
	switch source = strings.TrimSpace(source); {
	case expectedName.MatchString(source):
		return 2
	case literal.MatchString(source):
		return 1
	case actualName.MatchString(source), strings.Contains(source, "("):
		return -1
	}
	return 0
}

// Tell returns the values. Where the sources give no hint, the right one is the expected.
func Tell(left, right Side) (expected, actual *string) {
	if likeness(left.Source) > likeness(right.Source) {
		return &left.Value, &right.Value
	}
	return &right.Value, &left.Value
}
