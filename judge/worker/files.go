package worker

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"gavel/judge/internal/spool"
	"gavel/problems/filestore"
)

const (
	maxCachedFiles     = 512 // each holds a descriptor
	maxCachedFileBytes = 2 << 30
)

// fileCache keeps the files last used on disk: the latest always, the others within a size.
// They have no names, so nothing is left of them when the worker ends, however it does.
type fileCache struct {
	filestore.Store
	maxBytes int64

	mu     sync.Mutex
	bytes  int64
	recent *simplelru.LRU[string, *cachedFile]
}

// cachedFile is closed by the last of its holders, who are the cache and each reader.
type cachedFile struct {
	file    *spool.File
	size    int64
	holders atomic.Int32
}

func (f *cachedFile) release() {
	if f.holders.Add(-1) == 0 {
		_ = f.file.Close() // It has no name, and nothing reads it again.
	}
}

type cachedReader struct {
	io.Reader
	release func()
}

func (r cachedReader) Close() error {
	r.release()
	return nil
}

func (f *cachedFile) reader() io.ReadCloser {
	f.holders.Add(1)
	return cachedReader{io.NewSectionReader(f.file, 0, f.size), sync.OnceFunc(f.release)}
}

func newFileCache(source filestore.Store, maxBytes int64) *fileCache {
	c := &fileCache{Store: source, maxBytes: maxBytes}
	// NewLRU fails only for a size below one.
	c.recent, _ = simplelru.NewLRU(maxCachedFiles, func(_ string, f *cachedFile) {
		c.bytes -= f.size
		f.release()
	})
	return c
}

// Open reads a file from disk, fetching it first if need be.
func (c *fileCache) Open(ctx context.Context, hash string) (io.ReadCloser, error) {
	if reader := c.cached(hash); reader != nil {
		return reader, nil
	}
	var fetched *cachedFile
	err := persist(ctx, func(ctx context.Context) (err error) {
		fetched, err = c.fetch(ctx, hash)
		return err
	})
	if err != nil {
		return nil, err
	}
	if fetched.file.InMemory() { // The disk is full, and the cache would not fit in its place.
		return fetched.reader(), nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Remove(hash) // Another job may have fetched it meanwhile.
	fetched.holders.Add(1)
	c.recent.Add(hash, fetched)
	for c.bytes += fetched.size; c.bytes > c.maxBytes && c.recent.Len() > 1; {
		c.recent.RemoveOldest()
	}
	return fetched.reader(), nil
}

func (c *fileCache) cached(hash string) io.ReadCloser {
	c.mu.Lock()
	defer c.mu.Unlock()
	if file, ok := c.recent.Get(hash); ok {
		return file.reader()
	}
	return nil
}

// fetch checks the hash, since a file that was cut short would give wrong verdicts.
func (c *fileCache) fetch(ctx context.Context, hash string) (*cachedFile, error) {
	source, err := c.Store.Open(ctx, hash)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	file, err := spool.New()
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	size, err := io.Copy(io.MultiWriter(file, sum), source)
	if err == nil && hex.EncodeToString(sum.Sum(nil)) != hash {
		err = fmt.Errorf("the stored file %s is damaged", hash)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &cachedFile{file: file, size: size}, nil
}

func (c *fileCache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Purge()
}
