package sandbox

import (
	"io/fs"
	"os"
	"path"
	"slices"
)

// Output returns /tmp as the last process left it. It holds regular files and folders; links and pipes do not exist in it.
func (b *Box) Output() fs.FS { return outputFS{b} }

type outputFS struct{ box *Box }

func (o outputFS) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	fds, err := o.box.init.call(request{Op: opOpen, Name: []byte(name)})
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return outputFile{os.NewFile(uintptr(fds[0]), name), o}, nil
}

type outputFile struct {
	*os.File
	fs outputFS
}

func (f outputFile) ReadDir(n int) ([]fs.DirEntry, error) {
	for {
		entries, err := f.File.ReadDir(n)
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && !e.Type().IsRegular() })
		for i, entry := range entries {
			entries[i] = outputEntry{entry, f.fs, path.Join(f.Name(), entry.Name())}
		}
		if len(entries) > 0 || err != nil || n <= 0 {
			return entries, err
		}
	}
}

// outputEntry looks its file up in the box, where os would look on the host.
type outputEntry struct {
	fs.DirEntry
	fs   outputFS
	path string
}

func (e outputEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.fs, e.path) }
