package problems

import "strings"

// CleanText takes out of a test's text what saving it on Windows put in: a byte-order mark, and the carriage return
// before each line feed. Text with other control characters is binary data, and stays as it is.
func CleanText(text string) string {
	if strings.ContainsFunc(text, MarksBinary) {
		return text
	}
	return strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
}

// MarksBinary reports whether a character is a control that no text holds. Escape is not: it colours text.
func MarksBinary(c rune) bool { return c < ' ' && (c < '\t' || c > '\r') && c != 0x1b }
