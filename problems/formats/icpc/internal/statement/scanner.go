package statement

import (
	"strings"
	"unicode/utf8"
)

// scanner is LaTeX that is yet to be read. What is never closed takes all the rest, which keeps reading linear.
type scanner struct{ rest string }

// maxOption bounds the search for the end of an optional argument.
const maxOption = 300

func (s *scanner) take(bytes int) string {
	taken := s.rest[:bytes]
	s.rest = s.rest[bytes:]
	return taken
}

func (s *scanner) skip(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

// skipSpace stops short of a blank line, which ends a paragraph.
func (s *scanner) skipSpace() {
	s.rest = strings.TrimLeft(s.rest, " \t")
	if next, found := strings.CutPrefix(s.rest, "\n"); found {
		if next = strings.TrimLeft(next, " \t"); !strings.HasPrefix(next, "\n") {
			s.rest = next
		}
	}
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// token reads a command with its backslash, a literal's reference, or one character.
func (s *scanner) token() string {
	_, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case strings.HasPrefix(s.rest, literalMark):
		size += strings.Index(s.rest[1:], literalMark) + 1
	case strings.HasPrefix(s.rest, `\`):
		for size < len(s.rest) && isLetter(s.rest[size]) {
			size++
		}
		if size == 1 && !strings.HasPrefix(s.rest[1:], literalMark) {
			_, sign := utf8.DecodeRuneInString(s.rest[1:])
			size += sign
		}
	}
	return s.take(size)
}

// until reads up to the first of the ends that is in no group and no environment, and returns that end too.
func (s *scanner) until(ends ...string) (text, end string) {
	start, depth := s.rest, 0
	for s.rest != "" {
		text, token := start[:len(start)-len(s.rest)], s.token()
		for _, end := range ends {
			if depth <= 0 && token == end {
				return text, end
			}
		}
		switch token {
		case "{", `\begin`:
			depth++
		case "}", `\end`:
			depth--
		}
	}
	return start, ""
}

// group reads up to the brace that closes one already read. Unlike until, it lets a macro hold half an environment.
func (s *scanner) group() string {
	start, depth := s.rest, 0
	for s.rest != "" {
		switch s.token() {
		case "{":
			depth++
		case "}":
			if depth--; depth < 0 {
				return start[:len(start)-len(s.rest)-1]
			}
		}
	}
	return start
}

func (s *scanner) argument() string {
	if s.skipSpace(); s.skip("{") {
		return s.group()
	}
	return s.token()
}

// option reads an argument in square brackets, if one follows.
func (s *scanner) option() (string, bool) {
	ahead := scanner{s.rest[:min(len(s.rest), maxOption)]}
	length := len(ahead.rest)
	if ahead.skipSpace(); !ahead.skip("[") {
		return "", false
	}
	text, end := ahead.until("]")
	if end == "" {
		return "", false
	}
	s.take(length - len(ahead.rest))
	return text, true
}

// drop reads past a star, and a number of arguments with the options before each.
func (s *scanner) drop(arguments int) {
	s.skip("*")
	for range arguments {
		s.option()
		s.argument()
	}
}
