package kit

import "bytes"

// Blank returns a text of the same length and lines, in which all else is a space.
// A source is masked when that is done to its comments and literals.
func Blank(text []byte) []byte {
	blank := bytes.Repeat([]byte(" "), len(text))
	for i, c := range text {
		if c == '\n' {
			blank[i] = c
		}
	}
	return blank
}

// PastBrackets returns the index after the bracket that closes the one at open in a masked source, or else its length.
func PastBrackets(masked []byte, open int) int {
	depth := 0
	for i := open; i < len(masked); i++ {
		switch masked[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(masked)
}
