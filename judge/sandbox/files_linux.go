package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// Put writes a file below /box that programs can read and execute. It replaces a file of the same name.
func (b *Box) Put(name string, content io.Reader) error { return put(b.files, name, content, 0o755) }

// Remove deletes a file or a folder below /box, if it is there.
func (b *Box) Remove(name string) error { return b.files.RemoveAll(name) }

// PutWork writes a file below /tmp that programs can also change. Like the two methods below, it is for use after Wipe.
func (b *Box) PutWork(name string, content io.Reader) error { return put(b.work, name, content, 0o777) }

// MakeWorkFolder makes a folder below /tmp that programs can write to.
func (b *Box) MakeWorkFolder(name string) error {
	return makeFolder(b.work, filepath.Clean(name), 0o777)
}

// LinkWork makes a name in /tmp stand for a path in the box, unless the name is taken.
func (b *Box) LinkWork(name, target string) error {
	if err := b.work.Symlink(target, name); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func put(root *os.Root, name string, content io.Reader, mode fs.FileMode) error {
	name = filepath.Clean(name)
	err := makeFolder(root, filepath.Dir(name), mode)
	if err == nil {
		err = writeFile(root, name, content, mode)
	}
	if err != nil {
		return fmt.Errorf("sandbox: putting %s: %w", name, err)
	}
	return nil
}

// makeFolder sets modes outright, as Gavel's umask may be strict.
func makeFolder(root *os.Root, name string, mode fs.FileMode) error {
	if err := root.MkdirAll(name, mode); err != nil {
		return err
	}
	for ; name != "."; name = filepath.Dir(name) {
		if err := root.Chmod(name, mode); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(root *os.Root, name string, content io.Reader, mode fs.FileMode) error {
	_ = root.Remove(name)
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Chmod(mode), file.Close())
}

// Sealed copies content to a nameless file that nobody can change, to be a Command's Stdin.
// Unlike a pipe, it has a size and can be mapped, which programs that read quickly count on.
func Sealed(content io.Reader) (*os.File, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "stdin")
	defer file.Close()
	if _, err := io.Copy(file, content); err != nil {
		return nil, err
	}
	const seals = unix.F_SEAL_WRITE | unix.F_SEAL_GROW | unix.F_SEAL_SHRINK | unix.F_SEAL_SEAL
	if _, err := unix.FcntlInt(uintptr(fd), unix.F_ADD_SEALS, seals); err != nil {
		return nil, err
	}
	return os.Open(descriptorPath(fd))
}

func descriptorPath(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }
