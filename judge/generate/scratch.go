package generate

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"

	"gavel/judge"
	"gavel/judge/internal/spool"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// WithScratch calls work, and of the large texts that it makes keeps only those that it returns:
// most inputs of a search are tried once and dropped.
func WithScratch(ctx context.Context, p *judge.LoadedProblem, work func() ([]signatures.Value, error)) error {
	file, err := spool.New()
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it has no name, and nothing reads it again
	scratch := scratchFiles{lasting: p.Files, spool: file, byHash: map[string]*io.SectionReader{}}
	p.Files = scratch
	defer func() { p.Files = scratch.lasting }()

	wanted, err := work()
	for _, value := range wanted {
		if large, _ := value.(filestore.File); err == nil && scratch.byHash[large.Hash] != nil {
			_, err = scratch.lasting.Put(ctx, scratch.byHash[large.Hash])
			delete(scratch.byHash, large.Hash)
		}
	}
	return err
}

// scratchFiles reads a problem's files, but keeps new ones in a spool.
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
