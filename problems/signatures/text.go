package signatures

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"gavel/problems/filestore"
)

// MaxInlineText is the size of the largest Text that is held as a string.
const MaxInlineText = 64 << 10

// headBytes is how much of a File's start it carries, for showing.
const headBytes = 1 << 10

// ReadText turns bytes into a Value of the kind Text: a string if they are
// short and plain, or else a File. Equal bytes give equal values.
func ReadText(ctx context.Context, files filestore.Store, r io.Reader) (Value, error) {
	start, err := io.ReadAll(io.LimitReader(r, MaxInlineText+1))
	if err != nil {
		return nil, err
	}
	if len(start) <= MaxInlineText && utf8.Valid(start) && !bytes.Contains(start, []byte{0}) {
		return string(start), nil
	}
	file, err := files.Put(ctx, io.MultiReader(bytes.NewReader(start), r))
	if err != nil {
		return nil, err
	}
	head := strings.ToValidUTF8(string(start[:min(len(start), headBytes)]), "\uFFFD")
	file.Head = strings.ReplaceAll(head, "\x00", "\uFFFD")
	return file, nil
}

// OpenText reads a Value of the kind Text.
func OpenText(ctx context.Context, files filestore.Store, text Value) (io.ReadCloser, error) {
	switch text := text.(type) {
	case string:
		return io.NopCloser(strings.NewReader(text)), nil
	case filestore.File:
		return files.Open(ctx, text.Hash)
	}
	return nil, errNotText
}

var errNotText = errors.New("must be a string that holds the text")

// decodeText reads a Text as Encode wrote it.
func decodeText(raw []byte) (Value, error) {
	var text *string
	if json.Unmarshal(raw, &text) == nil && text != nil {
		return *text, nil
	}
	var file filestore.File
	if json.Unmarshal(raw, &file) != nil || file.Hash == "" {
		return nil, errNotText
	}
	return file, nil
}

// formatText shows a Text: all of a string, and the start of a File.
func formatText(text Value) string {
	if file, ok := text.(filestore.File); ok {
		return file.Head + "…"
	}
	plain, _ := text.(string)
	return plain
}

// typedText gives what a person typed the line ends that programs expect.
func typedText(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}
