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

func TestACommandLineReadsBackAsItIsShown(t *testing.T) {
	for line, want := range map[string][]string{"": nil, ` a  "b c" '' d'"'e`: {"a", "b c", "", `d"e`}, `C:\x "it's"`: {`C:\x`, "it's"}} {
		got, err := splitCommandLine(line)
		again, _ := splitCommandLine(commandLine(got))
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(again, want) || err != nil {
			t.Errorf("%s: got %q, %v, and then %q", line, got, err, again)
		}
	}
}

func TestTextsAreCutToWhatIsKnownOfBoth(t *testing.T) {
	if expected, actual := sameStretch("1\n2\n3", "1\n7\n33\n4\n", true, false); expected != "1\n2\n" || actual != "1\n7\n" {
		t.Errorf("got %q and %q", expected, actual)
	}
}
