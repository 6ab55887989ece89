// Package transcript holds a program's session at a terminal, and reads one that an author wrote.
package transcript

import (
	"encoding/json"
	"fmt"
	"strings"

	"gavel/problems"
)

// Turn is what a program printed, and then what was typed. Only the last turn has nothing typed.
type Turn struct {
	Printed string `json:"printed,omitempty"`
	Typed   string `json:"typed,omitempty"`
}

// Transcript is a session in the order in which a terminal shows it.
type Transcript []Turn

// KeptBytes bounds a transcript that is kept for showing. A longer one only gives its test.
const KeptBytes = 8 << 10

const opening, closing, escaped = "{{", "}}", `\{{`

// Parse reads a session in which what is typed stands in double braces at the end of its line: "Age? {{42}}".
func Parse(text string) (Transcript, error) {
	var t Transcript
	var printed strings.Builder
	number := 0
	for line := range strings.Lines(problems.CleanText(text)) {
		number++
		line = strings.TrimSuffix(line, "\n")
		start := strings.Index(strings.ReplaceAll(line, escaped, "___"), opening)
		if start < 0 {
			printed.WriteString(strings.ReplaceAll(line, escaped, opening) + "\n")
			continue
		}
		typed, closed := strings.CutSuffix(strings.TrimRight(line[start+len(opening):], " \t"), closing)
		if _, rest, _ := strings.Cut(typed, closing); !closed || strings.Contains(rest, opening) {
			return nil, fmt.Errorf("line %d: what is typed must end its line, as in Age? {{42}}. If the program prints these braces, write %s", number, escaped)
		}
		printed.WriteString(strings.ReplaceAll(line[:start], escaped, opening))
		t = append(t, Turn{Printed: printed.String(), Typed: typed + "\n"})
		printed.Reset()
	}
	return append(t, Turn{Printed: printed.String()}), nil
}

// Input is all that was typed.
func (t Transcript) Input() string { return t.join(func(turn Turn) string { return turn.Typed }) }

// Output is all that was printed, or else that without what stood on an unfinished line when something was typed.
func (t Transcript) Output(ignorePrompts bool) string {
	return t.join(func(turn Turn) string {
		if ignorePrompts && turn.Typed != "" {
			return turn.Printed[:strings.LastIndexByte(turn.Printed, '\n')+1]
		}
		return turn.Printed
	})
}

// Screen is what the terminal shows.
func (t Transcript) Screen() string {
	return t.join(func(turn Turn) string { return turn.Printed + turn.Typed })
}

func (t Transcript) join(part func(Turn) string) string {
	var text strings.Builder
	for _, turn := range t {
		text.WriteString(part(turn))
	}
	return text.String()
}

// Encode gives the form in which a test's result keeps a session. Its texts must be UTF-8.
func (t Transcript) Encode() []byte {
	data, _ := json.Marshal(t) // plain data cannot fail
	return data
}

// Decode returns nil for a result that has no session.
func Decode(data []byte) (t Transcript) {
	if json.Unmarshal(data, &t) != nil {
		return nil
	}
	return t
}
