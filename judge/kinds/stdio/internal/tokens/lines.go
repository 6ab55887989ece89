package tokens

import (
	"bytes"
	"fmt"
)

// gap is the white space before a token, without what trails on earlier lines.
type gap struct {
	breaks int
	// space follows the last break. Only its start is held, and size counts all of it.
	space []byte
	size  int
}

// nextGap passes white space. The gap holds until the next call.
func (s *scanner) nextGap() gap {
	g := gap{space: s.space[:0]}
	for c := s.peek(); isSpace(c); c = s.peek() {
		if c == '\n' {
			g = gap{breaks: g.breaks + 1, space: g.space[:0]}
		} else if g.size++; g.size <= pieceBytes {
			g.space = append(g.space, s.buffered()[0])
		}
		s.skip()
	}
	s.space = g.space
	return g
}

func compareGaps(want, got *scanner) string {
	line, atStart := got.line, got.token == 0
	expected, actual := want.nextGap(), got.nextGap()
	switch {
	case want.peek() == end || got.peek() == end: // space at the end is forgiven, and a missing token is told apart
		return ""
	case expected.breaks == actual.breaks:
		if expected.size == actual.size && bytes.Equal(expected.space, actual.space) {
			return ""
		}
		return fmt.Sprintf("Line %d: expected %s before %s, but got %s.", got.line, expected.name(), quote(got.nextPiece(), 0), actual.name())
	case actual.breaks == 0 && !atStart:
		return fmt.Sprintf("Line %d: expected the line to end, but it goes on with %s.", line, quote(got.nextPiece(), 0))
	case expected.breaks == 0 && !atStart:
		return fmt.Sprintf("Line %d ends too soon: expected %s next on it.", line, quote(want.nextPiece(), 0))
	case actual.breaks < expected.breaks:
		return fmt.Sprintf("Line %d: expected an empty line, but got %s.", got.line, quote(got.nextPiece(), 0))
	}
	return fmt.Sprintf("Line %d: expected %s, but the line is empty.", want.line, quote(want.nextPiece(), 0))
}

func (g gap) name() string {
	switch {
	case g.size == 0:
		return "no space"
	case len(bytes.Trim(g.space, " ")) > 0:
		return quote(g.space, 0)
	case g.size == 1:
		return "1 space"
	}
	return fmt.Sprintf("%d spaces", g.size)
}
