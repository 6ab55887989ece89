package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/google/uuid"

	"gavel/problems/filestore"
)

const (
	chunkBytes     = 256 << 10
	abandonTimeout = 30 * time.Second
)

// files moves a chunk per statement, so a slow reader or writer holds no connection.
type files struct{ q *Queries }

// Files returns the store's large data. Do not use it inside a transaction.
func (s *Store) Files() filestore.Store { return files{s.Queries} }

func (f files) Put(ctx context.Context, r io.Reader) (filestore.File, error) {
	id, hash := NewID(), sha256.New()
	if err := f.q.startFile(ctx, id); err != nil {
		return filestore.File{}, MarkOutage(err)
	}
	size, err := f.addChunks(ctx, id, io.TeeReader(r, hash))
	var known bool
	if err == nil {
		known, err = f.finish(ctx, finishFileParams{ID: id, Hash: hash.Sum(nil), Size: size})
	}
	if err != nil || known {
		tidying, cancel := context.WithTimeout(context.WithoutCancel(ctx), abandonTimeout)
		defer cancel()
		_ = f.q.abandonFile(tidying, id) // or a later Put sweeps it
	}
	if err != nil {
		return filestore.File{}, err
	}
	return filestore.File{Hash: hex.EncodeToString(hash.Sum(nil)), Size: size}, nil
}

// finish gives the file its hash, unless another has that already.
func (f files) finish(ctx context.Context, file finishFileParams) (known bool, err error) {
	for !known && err == nil { // The other may be deleted in between.
		if err = f.q.finishFile(ctx, file); !IsDuplicate(err, "files_hash_key") {
			break
		}
		known, err = f.q.ReuseFile(ctx, file.Hash)
	}
	return known, MarkOutage(err)
}

func (f files) addChunks(ctx context.Context, id uuid.UUID, r io.Reader) (size int64, err error) {
	chunk := make([]byte, 0, chunkBytes)
	for position, ended := 0, false; !ended; position++ {
		// io.ReadFull would take a source that was cut short for one that has ended.
		for chunk = chunk[:0]; len(chunk) < chunkBytes && !ended; {
			n, err := r.Read(chunk[len(chunk):chunkBytes])
			if chunk, ended = chunk[:len(chunk)+n], errors.Is(err, io.EOF); err != nil && !ended {
				return 0, err
			}
		}
		if err := f.q.addFileChunk(ctx, addFileChunkParams{FileID: id, Position: position, Data: chunk}); err != nil {
			return 0, MarkOutage(err)
		}
		size += int64(len(chunk))
	}
	return size, nil
}

func (f files) Open(ctx context.Context, hash string) (io.ReadCloser, error) {
	sum, err := hex.DecodeString(hash)
	if err != nil {
		return nil, fmt.Errorf("open the file %.64q: %w", hash, err)
	}
	row, err := f.q.GetFile(ctx, sum)
	if err != nil {
		return nil, fmt.Errorf("open the file %s: %w", hash, MarkOutage(err))
	}
	return io.NopCloser(&chunkReader{left: row.Size, fetch: func(position int) ([]byte, error) {
		chunk, err := f.q.getFileChunk(ctx, getFileChunkParams{FileID: row.ID, Position: position})
		if err != nil {
			return nil, fmt.Errorf("read chunk %d of the file %s: %w", position, hash, MarkOutage(err))
		}
		return chunk, nil
	}}), nil
}

type chunkReader struct {
	fetch    func(position int) ([]byte, error)
	position int   // of the next chunk
	left     int64 // bytes not yet read
	unread   []byte
}

func (r *chunkReader) Read(into []byte) (n int, err error) {
	if r.left == 0 {
		return 0, io.EOF
	}
	if len(r.unread) == 0 {
		if r.unread, err = r.fetch(r.position); err != nil {
			return 0, err
		}
		r.position++
	}
	n = copy(into, r.unread)
	r.unread, r.left = r.unread[n:], r.left-int64(n)
	return n, nil
}
