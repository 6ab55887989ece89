package judge

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable turns what a program wrote into text that is safe in a page, in JSON
// and on a terminal. Invalid UTF-8 and control characters, but for line feed and
// tab, are shown as escapes such as \xfe.
func Printable(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		switch {
		case r == '\n' || r == '\t':
			text.WriteRune(r)
		case r == utf8.RuneError && size == 1, r < utf8.RuneSelf && unicode.IsControl(r):
			fmt.Fprintf(&text, `\x%02x`, data[0])
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&text, `\u%04x`, r)
		default:
			text.WriteRune(r)
		}
		data = data[size:]
	}
	return text.String()
}

// Shortened keeps a message readable when an input or an output is huge.
func Shortened(text string) string {
	const longest = 2000
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// Excerpt is the start of what a program wrote, made Printable.
func Excerpt(output []byte) string { return Shortened(Printable(output)) }
