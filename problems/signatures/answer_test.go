package signatures

import (
	"strings"
	"testing"
)

func mustType(text string) Type {
	t, err := ParseType(text)
	if err != nil {
		panic(err)
	}
	return t
}

func TestParseAnswer(t *testing.T) {
	for _, c := range []struct {
		typ, want string
		texts     []string
	}{
		{"bool", "true", []string{"True", "yes", "Y", "1", `"true"`, "true.", "true\r\n"}},
		{"bool", "false", []string{" FALSE ", "no", "0", "\u00a0false\u200b"}},
		{"float", "0.6", []string{"0,6", ".6", ",6", "60%", "60 %", "3/5", "3 / 5", "6e-1", "0.60000", "0,600", "+0.6"}},
		{"float", "0.73278", []string{"73.278%", "73,278%"}},
		{"float", "-1234.5", []string{"−1,234.5", "-1.234,5", "-1 234,5"}},
		{"int", "10", []string{"10", "10.0", "10,0", "010", "1e1", "+10"}},
		{"int", "10000000", []string{"1E+07", "1.00E+07", "10,000,000", "10.000.000", "10\u202f000\u202f000", "10’000’000", "10,000,000.00"}},
		{"int", "1000", []string{"1,000", "1 000", "1_000"}},
		{"long", "9223372036854775807", []string{"9223372036854775807", "9223372036854775807.0"}},
		{"string", `"a, <b>"`, []string{"a, <b>", `"a, <b>"`, "“a, <b>”", "'a, <b>'"}},
		{"int[]", "[1,-5,2]", []string{"[1, -5, 2]", "1,-5,2", "1 −5 2", "1;-5;2", "[1,-5,2,],", "{1,-5,2}", "(1, -5, 2)", "1\n-5\n2", `"[1,-5,2]"`}},
		{"int[]", "[]", []string{"[]", "[ ]"}},
		{"int[][]", "[[1],[]]", []string{"[[1],[]]", "[1] []"}},
		{"string[]", `["it's","x\ny"]`, []string{`["it's","x\ny"]`, `['it\'s', 'x\ny']`}},
		{"tree_node", "[1,null,2]", []string{"[1,null,2,null,null]", "1 None 2"}},
		{"list_node[]", "[[1],[]]", []string{"[[1],null]"}},
	} {
		for _, text := range c.texts {
			got, err := mustType(c.typ).ParseAnswer(text)
			if err != nil || string(Encode(got)) != c.want {
				t.Errorf("%s %q = %s, %v; want %s", c.typ, text, Encode(got), err, c.want)
			}
		}
	}
}

func TestParseAnswerRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"bool", " ", "blank"},
		{"bool", "maybe", "true, false"},
		{"bool", "tr\x00ue", "NUL"},
		{"bool", "\xfe", "UTF-8"},
		{"float", "NaN", "finite"},
		{"float", "-Infinity", "finite"},
		{"float", "0x1p-2", "finite"},
		{"float", "1e999999999", "finite"},
		{"float", "1e999", "too large"},
		{"float", "1/0", "zero"},
		{"float", "1 1/2", "finite"},
		{"float", "1,234", "1.234 or 1234"},
		{"int", "1.000", "thousands"},
		{"int", "1.5", "whole"},
		{"int", "1,2,3", "whole"},
		{"int", "2147483648", "2147483647"},
		{"long", "1.23457E+11", "rounded"},
		{"int[]", "[1,000, 2]", "thousands"},
		{"int[]", "[10,500, 20,250]", "thousands"},
		{"float[]", "[0,5; 0,25]", "decimal"},
		{"int[]", "[1,,2]", "missing"},
		{"int[]", "[1,2", "closing ]"},
		{"int[]", "1,2]", "no opening"},
		{"int[]", "[1,null]", "item 2"},
		{"int[]", strings.Repeat("[", 1<<20), "nest"},
		{"string", strings.Repeat("a", maxTextBytes+1), "8 MB"},
		{"string[]", `["\u0000"]`, "NUL"},
		{"string", `"abc`, "quote"},
		{"tree_node", "[1,null,null,2]", "below a null"},
	} {
		if got, err := mustType(c[0]).ParseAnswer(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %s = %v, %v; want an error with %q", c[0], quote(c[1]), got, err, c[2])
		}
	}
}

func TestDecodeIsStrictAndDecodeAnswerIsNot(t *testing.T) {
	for _, c := range []struct{ typ, raw, strict, typed string }{ // "" stands for a refusal
		{"long", "9007199254740993", "9007199254740993", "9007199254740993"},
		{"float", "1", "1", "1"},
		{"float", `"60%"`, "", "0.6"},
		{"float", `"NaN"`, "", ""},
		{"float", "1e999", "", ""},
		{"bool", `"yes"`, "", "true"},
		{"bool", "1", "", ""},
		{"bool", "null", "", ""},
		{"bool", "true false", "", ""},
		{"bool", "", "", ""},
		{"int", "1.5", "", ""},
		{"int[]", "[[1]]", "", ""},
		{"string", `" a "`, `" a "`, `" a "`},
		{"string", `"\u0000"`, `"\u0000"`, ""},
	} {
		check := func(read func([]byte) (Value, error), want string) {
			got, err := read([]byte(c.raw))
			if (err != nil) != (want == "") || err == nil && string(Encode(got)) != want {
				t.Errorf("%s %s = %v, %v; want %q", c.typ, c.raw, got, err, want)
			}
		}
		check(mustType(c.typ).Decode, c.strict)
		check(mustType(c.typ).DecodeAnswer, c.typed)
	}
}

func TestFormatShortensFloats(t *testing.T) {
	got := Format([]Value{0.7327777870686082, 0.6000000000000001, 1.0, 1234567.125, 1e-9, 100.0})
	if want := "[0.732778,0.6,1,1234567.125,1e-09,100]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
