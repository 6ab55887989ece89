package tokens

import (
	"strings"
	"testing"

	"gavel/problems"

	"pgregory.net/rapid"
)

func TestByLinesNamesTheFirstDifference(t *testing.T) {
	const triangle = "  *\n ***\n*****\n"
	for _, c := range []struct{ flags, answer, output, want string }{
		{"", triangle, "  *  \r\n ***\t\r\n*****", ""},
		{"", triangle, triangle + "\n \n", ""},
		{"", triangle, "  * *** *****\n", `Line 1: expected the line to end, but it goes on with "***".`},
		{"", triangle, "*\n***\n*****\n", `Line 1: expected 2 spaces before "*", but got no space.`},
		{"", triangle, "\n" + triangle, `Line 1: expected "*", but the line is empty.`},
		{"", "a b\n", "a\nb\n", `Line 1 ends too soon: expected "b" next on it.`},
		{"", "a b\n", "a\tb\n", `Line 1: expected 1 space before "b", but got "\t".`},
		{"", "a\n\nb\n", "a\nb\n", `Line 2: expected an empty line, but got "b".`},
		{"", "Yes\n", "YES\n", `Line 1, token 1: expected "Yes", but got "YES". Upper and lower case must match.`},
		{"float_tolerance 0.01", "x 0.333\n1\n", "x 0.3333\n1.0\n", ""},
		{"float_tolerance 0.01", "0.333\n1\n", "0.333 1\n", `Line 1: expected the line to end, but it goes on with "1".`},
	} {
		rules, _ := ParseFlags(strings.Fields(c.flags))
		if got, err := rules.By(problems.ByLines).Compare(strings.NewReader(c.answer), strings.NewReader(c.output)); got != c.want || err != nil {
			t.Errorf("%q for %q: got %q, %v; want %q", c.output, c.answer, got, err, c.want)
		}
	}
}

func TestByLinesForgivesOnlyLineEndsAndTrailingSpace(t *testing.T) {
	trimmed := func(text string) string {
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " \t\r")
		}
		return strings.TrimRight(strings.Join(lines, "\n"), "\n")
	}
	gaps := rapid.SliceOfN(rapid.SampledFrom([]string{"", " ", "  ", "\t", "\n", "\r\n", " \n", "\n ", "\n\n", "A"}), 3, 3)
	rapid.Check(t, func(t *rapid.T) {
		answer := gaps.Draw(t, "answer")
		output := append([]string{}, answer...)
		output[rapid.IntRange(0, 2).Draw(t, "at")] = gaps.Draw(t, "other")[0]
		a, b := strings.Join(answer, "a"), strings.Join(output, "a")
		if got, _ := (Rules{}).By(problems.ByLines).Compare(strings.NewReader(a), strings.NewReader(b)); (got == "") != (trimmed(a) == trimmed(b)) {
			t.Fatalf("%q for %q: %q", b, a, got)
		}
	})
}
