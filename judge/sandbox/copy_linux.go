package sandbox

import (
	"io/fs"
	"syscall"
)

// CopyTo puts the files below /box into another box. No program can write there, so it may be called while one runs.
func (b *Box) CopyTo(other *Box) error {
	// A child forked meanwhile would hold a copy open for writing, and so keep it from being run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return fs.WalkDir(b.files.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := b.files.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return other.Put(name, file)
	})
}
