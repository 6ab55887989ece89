package stdio

import (
	"testing"

	"gavel/problems/formats/transcript"
)

func TestAPromptThatEndsItsLineIsRecognised(t *testing.T) {
	for written, want := range map[string]bool{
		"Hello\nAge? \n{{3}}\n4": true,
		"Age? {{3}}\n4":          false,
		"Menu:\n{{3}}\n4":        false, // The answer has this line too.
		"{{3}}\n5\n{{4}}\nSum:":  false,
	} {
		session, err := transcript.Parse(written)
		if got := endsPromptLine(session, "Menu:\n4\n"); got != want || err != nil {
			t.Errorf("%q: %v, %v", written, got, err)
		}
	}
}
