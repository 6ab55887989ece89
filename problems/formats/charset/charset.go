// Package charset turns the bytes of a user's file into text. It never guesses: a guess garbles names in silence.
package charset

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error is a refusal that naming the right encoding would mend.
type Error struct{ message string }

func (e *Error) Error() string { return e.message }

// Choice is an encoding to offer by name.
type Choice struct{ Name, Label string }

// Choices are the encodings in which office programs and editors save. Decode takes every label of the WHATWG
// Encoding Standard.
var Choices = []Choice{
	{"windows-1252", "Western European (Windows-1252)"},
	{"windows-1250", "Central European (Windows-1250)"},
	{"windows-1251", "Cyrillic (Windows-1251)"},
	{"windows-1253", "Greek (Windows-1253)"},
	{"windows-1254", "Turkish (Windows-1254)"},
	{"windows-1255", "Hebrew (Windows-1255)"},
	{"windows-1256", "Arabic (Windows-1256)"},
	{"windows-1257", "Baltic (Windows-1257)"},
	{"windows-1258", "Vietnamese (Windows-1258)"},
	{"windows-874", "Thai (Windows-874)"},
	{"iso-8859-2", "Central European (ISO 8859-2)"},
	{"iso-8859-15", "Western European (ISO 8859-15)"},
	{"macintosh", "Western European (Mac Roman)"},
	{"koi8-r", "Russian (KOI8-R)"},
	{"gb18030", "Simplified Chinese (GB 18030)"},
	{"big5", "Traditional Chinese (Big5)"},
	{"shift_jis", "Japanese (Shift JIS)"},
	{"euc-kr", "Korean (EUC-KR)"},
	{"utf-16le", "UTF-16, little-endian"},
	{"utf-16be", "UTF-16, big-endian"},
}

// Decode reads data as its byte-order mark says, or else in the named encoding, which is UTF-8 if name is empty.
// Its error is an *Error.
func Decode(data []byte, name string) (string, error) {
	from, label := encoding.Nop, "UTF-8"
	if strings.TrimSpace(name) != "" {
		named, err := htmlindex.Get(name)
		if err != nil || named == encoding.Replacement {
			return "", &Error{fmt.Sprintf("the encoding %.40q is not known: name one such as windows-1252 or windows-1250", name)}
		}
		if named != unicode.UTF8 { // whose decoder would hide what is not UTF-8
			from, label = named, strings.TrimSpace(name)
		}
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(from.NewDecoder()), encoding.UTF8Validator), data)
	// Other decoders put U+FFFD for what they cannot read.
	if before, _, lost := bytes.Cut(text, []byte("\ufffd")); lost && from != encoding.Nop {
		text, err = before, encoding.ErrInvalidUTF8
	}
	if err != nil {
		return "", &Error{fmt.Sprintf("line %d is not %s text: name the encoding that the file was saved in, "+
			"such as windows-1252 or windows-1250, or save it as UTF-8", 1+bytes.Count(text, []byte("\n")), label)}
	}
	return string(text), nil
}
