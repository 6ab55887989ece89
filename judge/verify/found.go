package verify

import (
	"fmt"
	"slices"

	"gavel/judge"
)

// declaration is what its file says of a found test. It stands in place of an expected output, so that the next check
// can tell a change in the file from one that an instructor made.
const declaration = "points %g visible %t"

// Settle returns a found test as it is to be kept. It has the points and the visibility of its earlier self, each unless
// its file has come to declare something else. An imported test has no earlier declaration, so it keeps both.
func Settle(found judge.Test, earlier *judge.Test) judge.Test {
	points, visible := found.Worth(), found.Visible
	found.Points, found.Expected = new(points), fmt.Sprintf(declaration, points, visible)
	if earlier == nil {
		return found
	}
	if text, ok := earlier.Expected.(string); ok {
		_, _ = fmt.Sscanf(text, declaration, &points, &visible) // any other text leaves them as they are
	}
	if points == found.Worth() {
		found.Points = new(earlier.Worth())
	}
	if visible == found.Visible {
		found.Visible = earlier.Visible
	}
	return found
}

func settleAll(found, earlier []judge.Test) []judge.Test {
	known := map[any]*judge.Test{}
	for i, test := range earlier {
		known[test.Input[0]] = &earlier[i]
	}
	found = slices.Clone(found)
	for i, test := range found {
		found[i] = Settle(test, known[test.Input[0]])
	}
	return found
}
