package stdio

import (
	"cmp"
	"context"
	"io"

	"gavel/judge"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// openTexts opens texts for one run. It keeps the first error, so that a run can be described in one piece.
type openTexts struct {
	files  filestore.Store
	opened []io.Closer
	err    error
}

// open takes a missing text for an empty one.
func (o *openTexts) open(ctx context.Context, text signatures.Value) io.Reader {
	if o.err != nil {
		return nil
	}
	reader, err := signatures.OpenText(ctx, o.files, cmp.Or(text, ""))
	if o.err = err; err == nil {
		o.opened = append(o.opened, reader)
	}
	return reader
}

func (o *openTexts) close() {
	for _, reader := range o.opened {
		reader.Close()
	}
}

func textSize(text signatures.Value) int64 {
	if file, ok := text.(filestore.File); ok {
		return file.Size
	}
	short, _ := text.(string)
	return int64(len(short))
}

// startOf reads as much of a text as a result keeps.
func startOf(text io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(text, judge.KeptAnswerBytes))
}
