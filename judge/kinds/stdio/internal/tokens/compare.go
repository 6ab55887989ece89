package tokens

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"unicode/utf8"

	"gavel/problems"
)

// Compare returns a sentence on the first difference that counts, or "" if there is none.
func (r Rules) Compare(answer, output io.Reader) (difference string, err error) {
	if r.rule.Describes() || r.rule == problems.ByNumbers {
		return r.search(answer, output)
	}
	want, got := newScanner(answer), newScanner(output)
	difference = r.firstDifference(want, got)
	if err := cmp.Or(want.failure(), got.failure()); err != nil {
		return "", err
	}
	return difference, nil
}

func (r Rules) firstDifference(want, got *scanner) string {
	for matched := 0; ; matched++ {
		if difference := r.compareSpace(want, got); difference != "" {
			return difference
		}
		got.token++
		expected, actual := want.nextPiece(), got.nextPiece()
		switch {
		case len(expected) == 0 && len(actual) == 0:
			return ""
		case len(expected) == 0:
			return fmt.Sprintf("Line %d, token %d: expected the end of the output, but got %s.", got.line, got.token, quote(actual, 0))
		case len(actual) == 0 && matched == 0:
			return fmt.Sprintf("The output is empty: expected %s first.", quote(expected, 0))
		case len(actual) == 0:
			return fmt.Sprintf("The output ends too soon: expected %s next, as on line %d of the answer.", quote(expected, 0), want.line)
		}
		if difference := r.compareToken(want, got); difference != "" {
			return fmt.Sprintf("Line %d, token %d: %s.", got.line, got.token, difference)
		}
	}
}

func (r Rules) compareSpace(want, got *scanner) string {
	if r.rule == problems.ByLines && !r.spaceSensitive {
		return compareGaps(want, got)
	}
	if !r.spaceSensitive {
		want.skipSpace()
		got.skipSpace()
		return ""
	}
	for isSpace(want.peek()) || isSpace(got.peek()) {
		if want.peek() != got.peek() {
			return fmt.Sprintf("Line %d: expected %s, but got %s. White space must match exactly.", got.line, nameNext(want), nameNext(got))
		}
		want.skip()
		got.skip()
	}
	return ""
}

func nameNext(s *scanner) string {
	names := map[int]string{
		end: "the end of the output", ' ': "a space", '\n': "a line break", '\t': "a tab",
		'\r': "a carriage return", '\v': "a vertical tab", '\f': "a form feed",
	}
	if name, ok := names[s.peek()]; ok {
		return name
	}
	return quote(s.nextPiece(), 0)
}

// compareToken takes over when both scanners hold a token's first piece.
func (r Rules) compareToken(want, got *scanner) string {
	if (r.absolute != nil || r.relative != nil) && !bytes.Equal(want.piece, got.piece) {
		if expected, ok := number(want.piece); ok {
			return r.compareNumber(expected, want.piece, got.piece)
		}
	}
	for passed := 0; ; passed += pieceBytes {
		if at := mismatch(want.piece, got.piece, r.caseSensitive); at >= 0 {
			return describeMismatch(want.piece, got.piece, passed, at)
		}
		if len(want.piece) < pieceBytes {
			return ""
		}
		want.nextPiece()
		got.nextPiece()
	}
}

func (r Rules) compareNumber(expected float64, want, got []byte) string {
	actual, ok := number(got)
	if !ok {
		return fmt.Sprintf("expected a number near %s, but got %s", quote(want, 0), quote(got, 0))
	}
	var allowed float64
	if r.absolute != nil {
		allowed = *r.absolute
	}
	if r.relative != nil {
		allowed = max(allowed, *r.relative*math.Abs(expected))
	}
	if off := math.Abs(expected - actual); off > allowed {
		return fmt.Sprintf("expected %s, but got %s, which is off by %.3g where %.3g is allowed", quote(want, 0), quote(got, 0), off, allowed)
	}
	return ""
}

// mismatch returns where two texts first differ, or -1. Only ASCII letters have a case.
func mismatch(a, b []byte, caseSensitive bool) int {
	for i := range min(len(a), len(b)) {
		if lower := a[i] | 0x20; a[i] != b[i] && (caseSensitive || lower != b[i]|0x20 || lower < 'a' || lower > 'z') {
			return i
		}
	}
	if len(a) != len(b) {
		return min(len(a), len(b))
	}
	return -1
}

const shownBytes = 40

func describeMismatch(want, got []byte, passed, at int) string {
	from, where := 0, ""
	if passed+at >= shownBytes {
		from, where = max(0, at-shownBytes/2), fmt.Sprintf(" (they differ from byte %d on)", passed+at+1)
	}
	text := fmt.Sprintf("expected %s, but got %s%s", quote(want, from), quote(got, from), where)
	if mismatch(want, got, false) < 0 {
		return text + ". Upper and lower case must match"
	}
	expected, isNumber := number(want)
	if actual, ok := number(got); isNumber && ok && actual == expected && math.Abs(actual) < 1<<53 && len(want) < 16 && len(got) < 16 {
		return text + ". The value is right, but it must be written the same way"
	}
	return text
}

// quote shows a token from an offset on, cut short between characters.
func quote(token []byte, from int) string {
	to := min(len(token), from+shownBytes)
	for extra := 1; extra < utf8.UTFMax; extra++ {
		if from > 0 && from < len(token) && !utf8.RuneStart(token[from]) {
			from--
		}
		if to < len(token) && !utf8.RuneStart(token[to]) {
			to++
		}
	}
	text := string(token[from:to])
	if from > 0 {
		text = "…" + text
	}
	if to < len(token) {
		text += "…"
	}
	return strconv.Quote(text)
}
