package stdio

import (
	"reflect"
	"testing"
)

func TestADialogueIsInTurns(t *testing.T) {
	want := []turn{{false, []string{"5", " 6"}}, {true, []string{"lower", ""}}, {false, []string{"<3"}}}
	if got := turnsOf(">5\r\n> 6\n\n<lower\n<\n><3"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
