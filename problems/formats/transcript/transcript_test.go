package transcript

import (
	"strings"
	"testing"
)

func TestATranscriptGivesInputAndOutput(t *testing.T) {
	for text, want := range map[string][3]string{
		"Hi\nName? {{Ada L}}\nAge? {{36}}  \nAda L, 36": {"Ada L\n36\n", "Hi\nName? Age? Ada L, 36\n", "Hi\nAda L, 36\n"},
		"\uFEFF{{}}\r\n{{ 1}}\r\n":                      {"\n 1\n", "", ""},
		`\{{x}} ` + "{{{1, {2}}}}\n" + `\{{y}}`:         {"{1, {2}}\n", "{{x}} {{y}}\n", "{{y}}\n"},
		"[[1]] }}\n":                                    {"", "[[1]] }}\n", "[[1]] }}\n"},
	} {
		parsed, err := Parse(text)
		parsed = Decode(parsed.Encode())
		if got := [3]string{parsed.Input(), parsed.Output(false), parsed.Output(true)}; got != want || err != nil {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"\nAge? {{42", "\n{{1}} done", "\na? {{1}} b? {{2}}"} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), "line 2:") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
