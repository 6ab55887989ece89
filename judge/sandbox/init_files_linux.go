package sandbox

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// The init, not Gavel, touches what programs made: it can override their permissions, and has no host files to be misled to.

// open opens a regular file or a folder in /tmp.
func (b *boxInit) open(name string) ([]int, error) {
	fd, err := unix.Openat2(b.tmp, name, &unix.OpenHow{
		Flags:   unix.O_RDONLY | unix.O_NONBLOCK | unix.O_CLOEXEC,
		Resolve: unix.RESOLVE_BENEATH | unix.RESOLVE_NO_SYMLINKS | unix.RESOLVE_NO_XDEV,
	})
	if errors.Is(err, unix.ELOOP) || errors.Is(err, unix.ENXIO) || errors.Is(err, unix.ENOTDIR) {
		err = unix.ENOENT
	}
	if err != nil {
		return nil, err
	}
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil || stat.Mode&unix.S_IFMT != unix.S_IFREG && stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		_ = unix.Close(fd)
		return nil, unix.ENOENT
	}
	return []int{fd}, nil
}

func (b *boxInit) wipe() error {
	err := b.emptyTmp()
	if err != nil && b.firstProcess() != 0 {
		// A running program is making files as fast as they are removed.
		signalAll(unix.SIGKILL)
		waitUntil(func() bool { return b.firstProcess() == 0 })
		err = b.emptyTmp()
	}
	if err != nil {
		return fmt.Errorf("emptying /tmp: %w", err)
	}
	return unix.Fchmod(b.tmp, 0o777)
}

// emptyTmp moves each folder's content to the top instead of descending, so that depth costs nothing.
func (b *boxInit) emptyTmp() error {
	for budget := 4 * maxFiles; budget > 0; {
		top, names, err := list(b.tmp, ".")
		if err != nil {
			return err
		}
		_ = top.Close()
		if len(names) == 0 {
			return nil
		}
		for _, name := range names {
			budget--
			if err := b.dissolve(name); err != nil && !errors.Is(err, unix.ENOENT) {
				return err
			}
		}
	}
	return errors.New("files keep appearing")
}

func (b *boxInit) dissolve(name string) error {
	if err := unix.Unlinkat(b.tmp, name, 0); !errors.Is(err, unix.EISDIR) {
		return err
	}
	folder, names, err := list(b.tmp, name)
	if err != nil {
		return err
	}
	defer folder.Close()
	for _, child := range names {
		if err := unix.Renameat(int(folder.Fd()), child, b.tmp, rand.Text()); err != nil {
			return err
		}
	}
	return unix.Unlinkat(b.tmp, name, unix.AT_REMOVEDIR)
}

// list opens a folder, without following a link, and reads its names.
func list(parent int, name string) (*os.File, []string, error) {
	fd, err := unix.Openat(parent, name, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, nil, err
	}
	folder := os.NewFile(uintptr(fd), name)
	names, err := folder.Readdirnames(-1)
	if err != nil {
		_ = folder.Close()
		return nil, nil, err
	}
	return folder, names, nil
}
