package judge0

import (
	"encoding/base64"
	"slices"
	"strings"
)

// encodeBase64 writes what Ruby does: lines of 60 characters, each with its line feed.
func encodeBase64(data []byte) string {
	const bytesPerLine = 45
	var text []byte
	for line := range slices.Chunk(data, bytesPerLine) {
		text = append(base64.StdEncoding.AppendEncode(text, line), '\n')
	}
	return string(text)
}

// decodeBase64 skips foreign characters and stops at the padding, as Ruby does. The result is never nil.
func decodeBase64(text string) []byte {
	text, _, _ = strings.Cut(text, "=")
	digits := strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' || r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '+' || r == '/' {
			return r
		}
		return -1
	}, text)
	data, _ := base64.RawStdEncoding.AppendDecode([]byte{}, []byte(digits)) // Only a lone last digit can fail, and it holds no byte.
	return data
}
