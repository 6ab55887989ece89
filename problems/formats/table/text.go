package table

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"gavel/problems/formats/charset"
)

const (
	byteOrderMark = "\ufeff"
	saveAs        = "save it as .xlsx or as CSV (UTF-8)"
)

var foreignFormats = []struct{ magic, name string }{
	{"\xd0\xcf\x11\xe0", "an old Excel file (.xls) or is protected by a password"},
	{"%PDF-", "a PDF"},
	{`{\rtf`, "rich text (.rtf)"},
	{"\x1f\x8b", "a gzip archive"},
	{"\x89PNG", "an image"},
	{"\xff\xd8\xff", "an image"},
	{zipMagic, "a zip archive"},
}

// DOS programs end a file with \x1a, and joined files keep their inner marks.
var plainLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "", "\x1a", "")

// Text decodes data as charset.Decode does, into text without NUL whose lines end in "\n".
// Anything that is not text is refused, by name where it is a known format.
func Text(data []byte, encoding string) (string, error) {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(data, []byte(format.magic)) {
			return "", fmt.Errorf("the file is %s, which cannot be read; %s", format.name, saveAs)
		}
	}
	text, err := charset.Decode(data, encoding)
	if err != nil {
		return "", err
	}
	text = plainLines.Replace(text)
	if at := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }); at >= 0 {
		return "", fmt.Errorf("the file is not text, or is in an encoding that must be named: line %d holds the control byte 0x%02X; %s%w",
			lineAt(text, at), text[at], saveAs, new(charset.Error)) // which adds no words, but has the choice offered
	}
	return text, nil
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

// trim also removes the zero-width space that web pages leave in pasted text.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' })
}
