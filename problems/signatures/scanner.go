package signatures

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxTextBytes = 8 << 20

var errTooLarge = fmt.Errorf("is larger than the limit of %d MB", maxTextBytes>>20)

// checkText refuses text that is too large, or that a database cannot hold.
func checkText(text string) error {
	switch {
	case len(text) > maxTextBytes:
		return errTooLarge
	case !utf8.ValidString(text):
		return errors.New("is not valid UTF-8 text")
	case strings.ContainsRune(text, 0):
		return errors.New("contains a NUL character")
	}
	return nil
}

// isBlank includes the invisible characters that pasting brings along.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b'
}

func isSeparator(r rune) bool {
	return r == ',' || r == ';' || r == '，'
}

func trim(text string) string {
	return strings.TrimFunc(text, isBlank)
}

func trimSeparators(text string) string {
	return strings.TrimRightFunc(trim(text), func(r rune) bool { return isBlank(r) || isSeparator(r) })
}

// word is typed text without quotes. Only its type can tell what it means.
type word string

var (
	closingBrackets = map[rune]rune{'[': ']', '(': ')', '{': '}'}
	closingQuotes   = map[rune]string{'"': `"`, '\'': `'`, '“': `”“"`, '”': `”`, '„': `“”`, '‘': `’'`, '’': `’`}
)

// scanner splits typed text into words, strings and []any lists of those.
type scanner struct{ rest string }

const endOfText = -1

// scanItems reads all the items of a text that has no brackets around it.
func scanItems(text string) ([]any, error) {
	return (&scanner{text}).items(endOfText, 0)
}

func (s *scanner) peek() rune {
	if s.rest == "" {
		return endOfText
	}
	r, _ := utf8.DecodeRuneInString(s.rest)
	return r
}

func (s *scanner) next() rune {
	r := s.peek()
	_, size := utf8.DecodeRuneInString(s.rest)
	s.rest = s.rest[size:]
	return r
}

func (s *scanner) items(closer rune, depth int) ([]any, error) {
	if depth > maxDepth+1 {
		return nil, fmt.Errorf("lists may nest at most %d deep", maxDepth)
	}
	items := []any{}
	afterItem := false
	for {
		switch r := s.peek(); {
		case r == closer:
			s.next()
			return items, nil
		case r == endOfText:
			return nil, fmt.Errorf("a closing %c is missing", closer)
		case isBlank(r):
			s.next()
		case isSeparator(r):
			if !afterItem {
				return nil, fmt.Errorf("a value is missing before %s", quote(s.rest))
			}
			afterItem = false
			s.next()
		default:
			item, err := s.item(depth)
			if err != nil {
				return nil, err
			}
			items, afterItem = append(items, item), true
		}
	}
}

func (s *scanner) item(depth int) (any, error) {
	r := s.peek()
	if closer, ok := closingBrackets[r]; ok {
		s.next()
		return s.items(closer, depth+1)
	}
	if closingQuotes[r] != "" {
		return s.quoted()
	}
	end := strings.IndexFunc(s.rest, func(r rune) bool {
		return isBlank(r) || isSeparator(r) || strings.ContainsRune("[](){}", r)
	})
	switch end {
	case 0:
		return nil, fmt.Errorf("the %c has no opening bracket", r)
	case -1:
		end = len(s.rest)
	}
	text := s.rest[:end]
	s.rest = s.rest[end:]
	return word(text), nil
}

// quoted reads a string in any style of quotes, with JSON's escapes.
func (s *scanner) quoted() (string, error) {
	closers := closingQuotes[s.next()]
	literal := []byte{'"'}
	for {
		switch r := s.next(); {
		case r == endOfText:
			return "", errors.New("a closing quote is missing")
		case strings.ContainsRune(closers, r):
			var text string
			if json.Unmarshal(append(literal, '"'), &text) != nil {
				return "", errors.New(`a string has an unknown escape: write a backslash as \\`)
			}
			return text, nil
		case r == '\\' && s.peek() == '\'':
			literal = utf8.AppendRune(literal, s.next())
		case r == '\\':
			literal = utf8.AppendRune(append(literal, '\\'), s.next())
		case r == '"' || r < ' ':
			literal = fmt.Appendf(literal, `\u%04x`, r)
		default:
			literal = utf8.AppendRune(literal, r)
		}
	}
}
