package shrink

import (
	"strconv"
	"strings"
	"testing"
)

func TestCountsShrinkWithWhatTheyCount(t *testing.T) {
	for source, want := range map[string]string{"4\n8 900 5 1\n": "1\n100\n", "3 900 5 1\n": "1 100\n", "3\n5\n2\n417\n": "1\n100\n"} {
		smallest := source
		err := Text(source, func(text string) (bool, error) {
			words := strings.Fields(text)
			for i, word := range words {
				if n, _ := strconv.Atoi(word); i > 0 && n >= 100 && words[0] == strconv.Itoa(len(words)-1) {
					smallest = text
					return true, nil
				}
			}
			return false, nil
		})
		if err != nil || smallest != want {
			t.Errorf("%q became %q, %v", source, smallest, err)
		}
	}
}
