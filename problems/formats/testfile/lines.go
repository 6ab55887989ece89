package testfile

import (
	"iter"
	"regexp"
	"strings"
)

var (
	titleText = regexp.MustCompile(`^["'*_=\-\s]*(\d+[.)]\s+)?\pL[^=\[\]{}]*[=\s]*$|^\d+[.)]?\s+\pL{3}[^=\[\]{}]*$`)
	ruleLine  = regexp.MustCompile("^([-=*_~]{3,}$|```)")
	firstWord = regexp.MustCompile(`\w+`)
)

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// isTitle reports whether a line above the tests is words, and not a botched test.
func (r *reader) isTitle(line string) bool {
	if !titleText.MatchString(line) {
		return false
	}
	word := firstWord.FindString(line)
	startsTest := r.names.lookup(word).role == parameter || labelNamed(word) == input
	return !startsTest || !strings.ContainsAny(line, "0123456789:=")
}

// statements yields numbered lines without their markup. An array that runs over
// several lines comes as one, and so does a "name =" with its value below.
func statements(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var pending strings.Builder
		number, first, depth := 0, 0, 0
		flush := func() bool {
			joined := pending.String()
			pending.Reset()
			depth = 0
			return joined == "" || yield(first, joined)
		}
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimSpace(line)
			if line == "" && pending.Len() > 0 || isAside(line) {
				continue
			}
			plain := withoutMarkup(line)
			if pending.Len() > 0 && !continuesValue(plain, depth) && !flush() {
				return
			}
			if plain == "" {
				if !yield(number, "") {
					return
				}
				continue
			}
			if pending.Len() == 0 {
				first = number
			} else {
				pending.WriteByte(' ')
			}
			pending.WriteString(plain)
			depth += bracketBalance(plain)
			if depth <= 0 && !strings.HasSuffix(plain, "=") && !flush() {
				return
			}
		}
		flush()
	}
}

// isAside reports whether a line is a rule, a code fence or a comment.
func isAside(line string) bool {
	return ruleLine.MatchString(line) || isComment(line) && !isMarkdownLabel(withoutMarkup(line))
}

// isMarkdownLabel tells the heading "## Input" from a comment.
func isMarkdownLabel(plain string) bool {
	return headingLine.MatchString(plain) || labelNamed(strings.TrimSuffix(plain, ":")) != unknown
}

// continuesValue keeps a forgotten bracket or value from swallowing the next test.
func continuesValue(line string, depth int) bool {
	outside, _, _ := strings.Cut(line, `"`)
	if depth > 0 {
		outside, _, _ = strings.Cut(outside, "]")
	}
	return !strings.ContainsAny(outside, "=:")
}

func bracketBalance(line string) (depth int) {
	for at := 0; at < len(line); at++ {
		switch line[at] {
		case '"':
			at = stringEnd(line, at) - 1
		case '[':
			depth++
		case ']':
			depth--
		}
	}
	return depth
}
