package tokens

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"
)

func TestCompare(t *testing.T) {
	long := strings.Repeat("a", pieceBytes)
	for _, c := range []struct{ flags, answer, output, want string }{
		{"", "Yes 1\n2\n", "\tyES\r\n1 2", ""},
		{"", "", " \n", ""},
		{"", "1\n2 3\n", "1\n2 4\n", `Line 2, token 2: expected "3", but got "4".`},
		{"", "[", "{", `expected "["`},
		{"", "É", "é", `expected "É"`},
		{"", "1", "1.0", "written the same way"},
		{"", "1", "\n", "The output is empty"},
		{"", "1\n2", "1", `expected "2" next, as on line 2`},
		{"", "1", "1 \xff", `expected the end of the output, but got "\xff"`},
		{"", long + " b", long + "\nB", ""},
		{"", long, long + "b", "from byte 1048577 on"},
		{"", long + "xb", long + "xc", "from byte 1048578 on"},
		{"case_sensitive", "Yes", "yes", "case must match"},
		{"space_change_sensitive", "a b\n", "A b\n", ""},
		{"space_change_sensitive", "a b\n", "a  b\n", `expected "b", but got a space`},
		{"space_change_sensitive", "a\n", "a", "expected a line break"},
		{"float_tolerance 1e-3", "1000 0 inf NaN", "1.0009E3 -.0009 INF nan", ""},
		{"float_absolute_tolerance 0.1", "1000", "1001", "off by 1 where 0.1"},
		{"float_relative_tolerance 0.1", "0", "0.01", "off by 0.01"},
		{"float_tolerance 1", "1", "nan", "expected a number"},
		{"float_tolerance 1", "1", "1e999", "expected a number"},
	} {
		rules, err := ParseFlags(strings.Fields(c.flags))
		if err != nil {
			t.Fatal(err)
		}
		got, err := rules.Compare(strings.NewReader(c.answer), iotest.HalfReader(strings.NewReader(c.output)))
		if err != nil || (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s, %.30q against %.30q: %q, %v", c.flags, c.answer, c.output, got, err)
		}
	}
}

func TestFaultsAreNoVerdicts(t *testing.T) {
	for _, flags := range []string{"strict", "float_tolerance", "float_tolerance x", "float_tolerance -1"} {
		if _, err := ParseFlags(strings.Fields(flags)); err == nil {
			t.Errorf("%s was taken", flags)
		}
	}
	broken := errors.New("broken")
	if _, err := (Rules{}).Compare(iotest.ErrReader(broken), strings.NewReader("1")); !errors.Is(err, broken) {
		t.Errorf("an unreadable answer gave %v", err)
	}
}
