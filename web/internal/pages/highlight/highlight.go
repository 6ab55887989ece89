// Package highlight cuts source code into lines of coloured pieces.
package highlight

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// Piece is a run of text within one line. Class is one of chroma's CSS classes, or empty for plain text.
type Piece struct{ Class, Text string }

// maxColoured keeps the cost of a page view small. It is about a thousand lines.
const maxColoured = 32 << 10

// Lines colours source. One that is very long, or in an unknown language, is all plain.
func Lines(language, source string) [][]Piece {
	tokens := []chroma.Token{{Type: chroma.Text, Value: source}}
	if lexer, ok := lexers()[language]; ok && len(source) <= maxColoured {
		if found, err := chroma.Tokenise(lexer, &chroma.TokeniseOptions{State: "root"}, source); err == nil {
			tokens = found
		}
	}
	lines := [][]Piece{nil}
	for _, token := range tokens {
		for i, text := range strings.Split(token.Value, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if last := len(lines) - 1; text != "" {
				lines[last] = append(lines[last], Piece{chroma.StandardTypes[token.Type], text})
			}
		}
	}
	if last := len(lines) - 1; lines[last] == nil {
		return lines[:last]
	}
	return lines
}
