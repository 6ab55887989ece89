package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"gavel/problems"
)

// noFiles serves an Examiner that was given none, and so can handle only short texts.
type noFiles struct{}

var errNoFiles = errors.New("a large text needs files to be kept in, and the judge was given none")

func (noFiles) Put(context.Context, io.Reader) (problems.File, error) {
	return problems.File{}, errNoFiles
}
func (noFiles) Open(context.Context, string) (io.ReadCloser, error) { return nil, errNoFiles }

// openTexts opens texts for one run. It keeps the first error, so that a run can be described in one piece.
type openTexts struct {
	files  problems.Files
	opened []io.Closer
	err    error
}

// open takes a missing text for an empty one.
func (o *openTexts) open(ctx context.Context, text problems.Value) io.Reader {
	if o.err != nil {
		return nil
	}
	reader, err := problems.OpenText(ctx, o.files, cmp.Or(text, ""))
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

func textSize(text problems.Value) int64 {
	if file, ok := text.(problems.File); ok {
		return file.Size
	}
	short, _ := text.(string)
	return int64(len(short))
}

// scratchFiles reads a problem's files, but keeps new ones in a folder: most inputs of a search are tried once and dropped.
type scratchFiles struct {
	problems.Folder
	lasting problems.Files
}

func (s scratchFiles) Open(ctx context.Context, hash string) (io.ReadCloser, error) {
	if reader, err := s.Folder.Open(ctx, hash); err == nil {
		return reader, nil
	}
	return s.lasting.Open(ctx, hash)
}

// withScratch calls work, and of the large texts that it makes keeps only those that it returns.
func (e *Examiner) withScratch(ctx context.Context, work func() ([]problems.Value, error)) error {
	if e.problem.Stdio == nil {
		_, err := work()
		return err
	}
	folder, err := os.MkdirTemp("", "gavel-scratch-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // what is left harms nothing
	scratch := scratchFiles{problems.Folder(folder), e.files}
	e.files = scratch
	defer func() { e.files = scratch.lasting }()

	wanted, err := work()
	texts := &openTexts{files: scratch, err: err}
	defer texts.close()
	for _, text := range wanted {
		if _, large := text.(problems.File); !large {
			continue
		}
		if reader := texts.open(ctx, text); texts.err == nil {
			_, texts.err = scratch.lasting.Put(ctx, reader)
		}
	}
	return texts.err
}
