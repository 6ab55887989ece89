package problemui

import (
	"strings"
	"testing"
)

func TestALongTextIsCut(t *testing.T) {
	for text, want := range map[string]string{
		"a\n":                                 "a\n",
		strings.Repeat("a\n", shownLines):     strings.Repeat("a\n", shownLines),
		strings.Repeat("a\n", shownLines+1):   strings.Repeat("a\n", shownLines),
		"a" + strings.Repeat("é", shownBytes): "a" + strings.Repeat("é", shownBytes/2-1),
	} {
		if got, isCut := TextPart("", text).start(); got != want || isCut != (text != want) {
			t.Errorf("%d bytes give %d, cut: %v", len(text), len(got), isCut)
		}
	}
}
