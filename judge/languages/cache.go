package languages

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"gavel/judge/internal/spool"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
)

const (
	prepareDiskBytes = 1 << 30
	cacheLifetime    = 30 * 24 * time.Hour
)

var prepareLimits = sandbox.Limits{
	CPU: 10 * time.Minute, Wall: 20 * time.Minute, MemoryBytes: 3 << 30, StackBytes: kit.StackBytes,
	OutputBytes: OutputBytes, KeepBytes: 1 << 20, Processes: 1024,
}

func cachePath(root, language, key string) string {
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(root, language, fmt.Sprintf("%x", sum[:8]))
}

// ErrCacheFull says nothing against a language or a source, and passes when the operator makes room.
var ErrCacheFull = errors.New("the disk of the cache folder is full")

// ensureCache builds the cache unless it is there.
func (i *Installation) ensureCache(ctx context.Context, cache string, tools kit.Tools, mounts []sandbox.Mount) error {
	if _, err := os.Stat(cache); err == nil {
		return nil
	}
	err := i.buildCache(ctx, cache, tools, mounts)
	if spool.IsDiskFull(err) {
		return fmt.Errorf("%w: %w", ErrCacheFull, err)
	}
	return err
}

// buildCache lets the cache appear by a rename, so it is whole or absent.
func (i *Installation) buildCache(ctx context.Context, cache string, tools kit.Tools, mounts []sandbox.Mount) error {
	folder := filepath.Dir(cache)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	lock := flock.New(folder + ".lock")
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if _, err := os.Stat(cache); err == nil {
		return nil
	}
	box, err := i.sandbox.NewBox(ctx, sandbox.Spec{Mounts: mounts, DiskBytes: prepareDiskBytes})
	if err != nil {
		return err
	}
	defer func() { _ = box.Close() }()
	if err := tools.Prepare(ctx, &kit.Workshop{Language: i.Description, Box: box, Limits: prepareLimits}); err != nil {
		return errors.New(err.Error()) // never a Rejection: no student's source is at fault
	}
	draft := cache + ".draft"
	if err := copyPrepared(box.Output(), draft); err != nil {
		return errors.Join(err, os.RemoveAll(draft))
	}
	return os.Rename(draft, cache)
}

// copyPrepared makes the files readable to the sandbox's user, and keeps their times, which some compilers check.
func copyPrepared(output fs.FS, target string) error {
	if err := os.RemoveAll(target); err != nil {
		return err
	}
	prepared, err := fs.Sub(output, path.Base(kit.PreparedDir))
	if err != nil {
		return err
	}
	const readable = 0o755
	if _, err := fs.Stat(prepared, "."); errors.Is(err, fs.ErrNotExist) {
		return errors.Join(os.Mkdir(target, readable), os.Chmod(target, readable))
	}
	if err := os.CopyFS(target, prepared); err != nil {
		return err
	}
	return fs.WalkDir(prepared, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := fs.Stat(prepared, name)
		if err != nil {
			return err
		}
		copied := filepath.Join(target, name)
		return errors.Join(os.Chmod(copied, readable), os.Chtimes(copied, time.Time{}, info.ModTime()))
	})
}

// forgetOldCaches marks the current cache as used, and removes the language's
// others that no Gavel has started with for a month. A failure only costs disk.
func forgetOldCaches(current string) {
	_ = os.Chtimes(current, time.Time{}, time.Now())
	entries, _ := os.ReadDir(filepath.Dir(current))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLifetime {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(current), entry.Name()))
		}
	}
}
