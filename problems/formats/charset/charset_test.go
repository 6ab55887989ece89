package charset_test

import (
	"errors"
	"strings"
	"testing"

	"gavel/problems/formats/charset"
)

func TestDecodesWhatIsMarkedOrNamed(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"Jiří", "", "Jiří"},
		{"a \ufffd b", "", "a \ufffd b"},
		{"\ufeffJiří", "", "Jiří"},
		{"\ufeffJiří", "windows-1252", "Jiří"},
		{"\xff\xfeJ\x00Y\x01", "", "Jř"},
		{"\xfe\xff\x00J\x01Y", "", "Jř"},
		{"Ji\xf8\xed", "windows-1250", "Jiří"},
		{"Ji\xf8\xed", " CP1250 ", "Jiří"},
		{"gr\xf6\xdfe", "latin1", "größe"},
		{"", "", ""},
	} {
		if got, err := charset.Decode([]byte(c.data), c.encoding); got != c.want || err != nil {
			t.Errorf("Decode(%q, %q) = %q, %v; want %q", c.data, c.encoding, got, err, c.want)
		}
	}
}

func TestNeverGuesses(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"Name\nJi\xf8\xed", "", "line 2 is not UTF-8"},
		{"\ufeffa\nb\nc\xf8", "", "line 3 is not UTF-8"},
		{strings.Repeat("long enough\n", 5000) + "\xf8", "utf-8", "line 5001 is not UTF-8"},
		{"a\n\x81\x20", "shift_jis", "line 2 is not shift_jis"},
		{"a", "klingon", `"klingon" is not known`},
	} {
		_, err := charset.Decode([]byte(c.data), c.encoding)
		if _, ok := errors.AsType[*charset.Error](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Decode(%.20q, %q): %v; want %q", c.data, c.encoding, err, c.want)
		}
	}
}

func TestEveryChoiceDecodes(t *testing.T) {
	for _, choice := range charset.Choices {
		if _, err := charset.Decode([]byte("ab"), choice.Name); err != nil {
			t.Errorf("%s: %v", choice.Name, err)
		}
	}
}
