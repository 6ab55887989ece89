package table

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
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

// Text decodes UTF-8, UTF-16 (with or without a byte-order mark), marked UTF-32
// or Windows-1252 into valid UTF-8 without NUL, whose lines end in "\n".
// Anything that is not text is refused, by name where it is a known format.
func Text(data []byte) (string, error) {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(data, []byte(format.magic)) {
			return "", fmt.Errorf("the file is %s, which cannot be read; %s", format.name, saveAs)
		}
	}
	if from := detectEncoding(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", errors.New("the file's encoding cannot be read; " + saveAs)
		}
	}
	text := plainLines.Replace(string(data))
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd") {
			return "", fmt.Errorf("line %d is not UTF-8, though other lines are; %s", lineAt(text, at), saveAs)
		}
		if r < ' ' && !unicode.IsSpace(r) {
			return "", fmt.Errorf("the file is not text: line %d holds the control byte 0x%02X; %s", lineAt(text, at), r, saveAs)
		}
	}
	return text, nil
}

// detectEncoding returns nil for UTF-8.
func detectEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Unmarked UTF-16 shows in the zero half of each ASCII character.
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostlyAt := func(half int) bool { return zeros[half] > len(sample)/8 && zeros[half] > 4*zeros[1-half] }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), mostlyAt(1):
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case mostlyAt(0):
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	case utf8.Valid(data), hasUTF8Line(data):
		return nil
	}
	return charmap.Windows1252
}

// hasUTF8Line finds files of mixed encoding, which Windows-1252 would garble.
func hasUTF8Line(data []byte) bool {
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) && utf8.RuneCount(line) < len(line) {
			return true
		}
	}
	return bytes.HasPrefix(data, []byte(byteOrderMark))
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

// trim also removes the zero-width space that web pages leave in pasted text.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' })
}
