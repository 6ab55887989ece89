package tokens

import (
	"errors"
	"strings"
	"testing"

	"gavel/problems"
)

func TestFurtherRules(t *testing.T) {
	for _, c := range []struct{ rule, answer, output, want string }{
		{"exact", "a b\n", "a b\n", ""},
		{"exact", "a b\n", "a b", "expected a line break"},
		{"exact", "a b\n", "A b\n", "case must match"},
		{"contains", "sum 7\n\nbye \n", "The sum 7!\r\nGoodbye", ""},
		{"contains", "b\na\n", "a b", `"a" after`},
		{"contains", "Sum\n", "sum", `does not contain "Sum"`},
		{"pattern", `^Total: \d+$` + "\n", "Hi\r\nTotal: 12\r\nBye\n", ""},
		{"pattern", `^Total: \d+$`, "Total: 12 kg\n", "does not match"},
		{"pattern", `x`, strings.Repeat("x", 300<<10), "longer than"},
		{"numbers", "7 2.5 -3 1000 0\n", "Got 07, then 2.50 and (-3). 1e3; -0.0", ""},
		{"numbers", "1 2 3 0.5 4", "1-2, No.3, .5 ----4", ""},
		{"numbers", "-3", "3", `Number 1: expected "-3"`},
		{"numbers", "12345678901234567890", "12345678901234567891", "Number 1"},
		{"numbers", "1 2", "1", "no more numbers"},
		{"numbers", "1", "1 2", `but got "2"`},
		{"numbers float_tolerance 0.01", "3.14159", "pi is 3.14.", ""},
		{"numbers float_tolerance 0.01", "3.14159", "pi is 3", "off by"},
	} {
		words := strings.Fields(c.rule)
		rules, _ := ParseFlags(words[1:])
		got, err := rules.By(problems.OutputRule(words[0])).Compare(strings.NewReader(c.answer), strings.NewReader(c.output))
		if err != nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s, %q against %.40q: %q, %v", c.rule, c.answer, c.output, got, err)
		}
	}
	for _, pattern := range []string{"(a", "a(?=b)", strings.Repeat("a{1000}", 6)} {
		if _, err := (Rules{}).By(problems.ByPattern).Compare(strings.NewReader(pattern), strings.NewReader("")); !errors.As(err, &PatternError{}) {
			t.Errorf("%s: %v", pattern, err)
		}
	}
}
