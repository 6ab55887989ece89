package gcc

import (
	"slices"
	"testing"

	"gavel/problems/signatures"
)

func TestFunctionNameLooksOnlyAtCode(t *testing.T) {
	signature := signatures.Signature{Name: "play", Aliases: []string{"Play"}}
	for source, want := range map[string]string{
		"int play (int n);":                       "play",
		"/* play(n)\n*/ int Play(int n);":         "Play",
		"int n = 1'000; int play(); int m = 1'0;": "play",
		`char quote = '"'; int play(); // "`:      "play",
		`puts("\" play()"); // play()`:            "",
		"auto s = R\"(\nplay()\n)\";":             "",
		"int replay();":                           "",
	} {
		name, found := functionName(signature, codeOf([]byte(source)))
		if found != (want != "") || found && name != want {
			t.Errorf("%s: %q, %t; want %q", source, name, found, want)
		}
	}
}

func TestNamerAvoidsKeywordsAndRepeats(t *testing.T) {
	var namer Namer
	var got []string
	for _, name := range []string{"new", "new_", "numsSize", "numsSize"} {
		got = append(got, namer.Name(name))
	}
	if want := []string{"new_", "new__", "numsSize", "numsSize_"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
