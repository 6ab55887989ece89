package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"

	"gavel/judge/internal/spool"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// noFiles serves an Examiner that was given none, and so can handle only short texts.
type noFiles struct{}

var errNoFiles = errors.New("a large text needs files to be kept in, and the judge was given none")

func (noFiles) Put(context.Context, io.Reader) (filestore.File, error) {
	return filestore.File{}, errNoFiles
}
func (noFiles) Open(context.Context, string) (io.ReadCloser, error) { return nil, errNoFiles }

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

// scratchFiles reads a problem's files, but keeps new ones in a spool: most inputs of a search are tried once and dropped.
type scratchFiles struct {
	lasting filestore.Store
	spool   *spool.File
	byHash  map[string]*io.SectionReader
}

func (s scratchFiles) Put(_ context.Context, text io.Reader) (filestore.File, error) {
	start, sum := s.spool.Size(), sha256.New()
	size, err := io.Copy(io.MultiWriter(s.spool, sum), text)
	if err != nil {
		return filestore.File{}, err
	}
	file := filestore.File{Hash: hex.EncodeToString(sum.Sum(nil)), Size: size}
	s.byHash[file.Hash] = io.NewSectionReader(s.spool, start, size)
	return file, nil
}

func (s scratchFiles) Open(ctx context.Context, hash string) (io.ReadCloser, error) {
	if text, ok := s.byHash[hash]; ok {
		return io.NopCloser(io.NewSectionReader(text, 0, text.Size())), nil
	}
	return s.lasting.Open(ctx, hash)
}

// withScratch calls work, and of the large texts that it makes keeps only those that it returns.
func (e *Examiner) withScratch(ctx context.Context, work func() ([]signatures.Value, error)) error {
	if e.problem.Stdio == nil {
		_, err := work()
		return err
	}
	file, err := spool.New()
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it has no name, and nothing reads it again
	scratch := scratchFiles{lasting: e.files, spool: file, byHash: map[string]*io.SectionReader{}}
	e.files = scratch
	defer func() { e.files = scratch.lasting }()

	wanted, err := work()
	texts := &openTexts{files: scratch, err: err}
	defer texts.close()
	for _, text := range wanted {
		if _, large := text.(filestore.File); !large {
			continue
		}
		if reader := texts.open(ctx, text); texts.err == nil {
			_, texts.err = scratch.lasting.Put(ctx, reader)
		}
	}
	return texts.err
}
