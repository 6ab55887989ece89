package judge

import (
	"bytes"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"

	"gavel/problems/formats/charset"
)

// MaxSourceBytes is the size of the largest program that is judged.
const MaxSourceBytes = 256 << 10

// Why a source is refused.
var (
	ErrSourceEmpty    = errors.New("the source is empty")
	ErrSourceTooLarge = fmt.Errorf("the source is larger than the limit of %d KiB", MaxSourceBytes>>10)
)

// CleanSource undoes what editors add to a file: a byte-order mark, UTF-16 and
// CR in line ends. Other bytes are left for the compiler to judge.
func CleanSource(source []byte) ([]byte, error) {
	if len(source) > MaxSourceBytes {
		return nil, ErrSourceTooLarge
	}
	if bytes.HasPrefix(source, []byte("\xff\xfe")) || bytes.HasPrefix(source, []byte("\xfe\xff")) {
		if decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(source); err == nil {
			source = decoded
		}
	}
	source = bytes.TrimPrefix(source, []byte("\ufeff"))
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	source = bytes.ReplaceAll(source, []byte("\r"), []byte("\n"))
	if len(bytes.TrimSpace(source)) == 0 {
		return nil, ErrSourceEmpty
	}
	return source, nil
}

// ReadSource turns what somebody sent into the program to judge, by one rule for every language: it is UTF-8, what its
// byte-order mark says, or in the named encoding. A *charset.Error says that it is none of them.
func (l Language) ReadSource(sent []byte, encoding string) ([]byte, error) {
	if len(sent) > MaxSourceBytes {
		return nil, ErrSourceTooLarge
	}
	text, err := charset.Decode(sent, encoding)
	if err != nil {
		return nil, err
	}
	source, err := CleanSource([]byte(text))
	return plainSpaces(l.ID, source), err
}
