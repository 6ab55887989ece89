package tokens

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gavel/problems"
)

// The rules in this file search a whole text, which they hold in memory. A pattern is the slowest, and gets less.
const mostSearchedBytes, mostMatchedBytes = 16 << 20, 256 << 10

// PatternError is the fault of an answer that is no pattern.
type PatternError struct{ error }

func (r Rules) search(answer, output io.Reader) (difference string, err error) {
	most := mostSearchedBytes
	if r.rule == problems.ByPattern {
		most = mostMatchedBytes
	}
	var texts [2][]byte
	for i, reader := range []io.Reader{answer, output} {
		if texts[i], err = io.ReadAll(io.LimitReader(reader, int64(most)+1)); err != nil {
			return "", err
		}
	}
	want, got := texts[0], bytes.ReplaceAll(texts[1], []byte("\r\n"), []byte("\n"))
	switch {
	case len(texts[1]) > most:
		return fmt.Sprintf("The output is longer than the %d KiB that are searched.", most>>10), nil
	case r.rule == problems.ByContaining:
		return findLines(want, got), nil
	case r.rule == problems.ByNumbers:
		return r.compareNumbers(want, got), nil
	}
	pattern, err := problems.CompilePattern(string(want))
	if err != nil {
		return "", PatternError{fmt.Errorf("the answer %w", err)}
	}
	if !pattern.Match(got) {
		return "The output does not match the pattern.", nil
	}
	return "", nil
}

func findLines(want, got []byte) string {
	rest := got
	for line := range bytes.Lines(want) {
		line = bytes.TrimSpace(line)
		_, after, found := bytes.Cut(rest, line)
		switch {
		case found:
			rest = after
		case bytes.Contains(got, line):
			return fmt.Sprintf("The output must contain %s after the answer's earlier lines.", quote(line, 0))
		default:
			return fmt.Sprintf("The output does not contain %s.", quote(line, 0))
		}
	}
	return ""
}

var unsignedNumber = regexp.MustCompile(`(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`)

// nextNumber returns nil at the end. A dash or a point that follows a word or a number is punctuation, as in 1-2 and No.3.
func nextNumber(text []byte, from int) (found []byte, end int) {
	place := unsignedNumber.FindIndex(text[from:])
	if place == nil {
		return nil, len(text)
	}
	start, end := from+place[0], from+place[1]
	followsWord := func(at int) bool {
		return at > 0 && strings.IndexByte("abcdefghijklmnopqrstuvwxyz0123456789.-", toLower(text[at-1])) >= 0
	}
	switch {
	case start > 0 && text[start-1] == '-' && !followsWord(start-1):
		start--
	case text[start] == '.' && followsWord(start):
		start++
	}
	return text[start:end], end
}

func toLower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func (r Rules) compareNumbers(want, got []byte) string {
	var expected, actual []byte
	for count, wantAt, gotAt := 1, 0, 0; ; count++ {
		expected, wantAt = nextNumber(want, wantAt)
		actual, gotAt = nextNumber(got, gotAt)
		switch {
		case expected == nil && actual == nil:
			return ""
		case expected == nil:
			return fmt.Sprintf("Number %d: expected no more numbers, but got %s.", count, quote(actual, 0))
		case actual == nil:
			return fmt.Sprintf("Number %d: expected %s, but the output has no more numbers.", count, quote(expected, 0))
		case plainValue(expected) == plainValue(actual):
			continue
		}
		difference := fmt.Sprintf("expected %s, but got %s", quote(expected, 0), quote(actual, 0))
		if value, ok := number(expected); ok && (r.absolute != nil || r.relative != nil) {
			difference = r.compareNumber(value, expected, actual)
		}
		if difference != "" {
			return fmt.Sprintf("Number %d: %s.", count, difference)
		}
	}
}

// plainValue writes equal numbers alike. It is exact, where a float would round long ones.
func plainValue(written []byte) string {
	unsigned, negative := strings.CutPrefix(strings.ToLower(string(written)), "-")
	mantissa, power, _ := strings.Cut(unsigned, "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	exponent, _ := strconv.ParseInt(power, 10, 32) // none is 0, and a huge one the largest
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return "0"
	}
	return fmt.Sprint(negative, " 0.", strings.TrimRight(digits, "0"), "e", int(exponent)+len(digits)-len(fraction))
}
