package problemui

import (
	"reflect"
	"strings"
	"testing"
)

func TestADialogueIsInTurns(t *testing.T) {
	want := []turn{{false, []string{"5", " 6"}}, {true, []string{"lower", ""}}, {false, []string{"<3"}}}
	if got := turnsOf(">5\r\n> 6\n\n<lower\n<\n><3"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestALongTextIsCut(t *testing.T) {
	for text, want := range map[string]string{
		"a\n":                                 "a\n",
		strings.Repeat("a\n", shownLines):     strings.Repeat("a\n", shownLines),
		strings.Repeat("a\n", shownLines+1):   strings.Repeat("a\n", shownLines),
		"a" + strings.Repeat("é", shownBytes): "a" + strings.Repeat("é", shownBytes/2-1),
	} {
		if got, isCut := textPart("", text).start(); got != want || isCut != (text != want) {
			t.Errorf("%d bytes give %d, cut: %v", len(text), len(got), isCut)
		}
	}
}
