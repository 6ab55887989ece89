package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

const (
	// hostRoot is where the init sees the host's files, until the box is furnished.
	hostRoot = "/.host"
	// maxFiles caps the files and folders in /tmp, which take memory but no space.
	maxFiles = 4096

	readOnly = unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID | unix.MOUNT_ATTR_NODEV
)

var systemPaths = []string{
	"/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libx32", "/usr/libexec", "/usr/include",
	"/bin", "/lib", "/lib32", "/lib64", "/libx32", "/etc/ld.so.cache", "/etc/alternatives", "/usr/share/zoneinfo",
}

// buildRoot does the part of a box's set-up that needs no Spec.
func buildRoot(sampled bool) error {
	if err := mount("", "/", unix.MS_REC|unix.MS_SLAVE, ""); err != nil {
		return err
	}
	// Any folder serves to hold the new root for a moment: pivot_root uncovers it again.
	if err := mount("tmpfs", "/dev", unix.MS_NOSUID|unix.MS_NODEV, "mode=755,size=1m"); err != nil {
		return err
	}
	for _, folder := range []string{hostRoot, "/box", "/dev", "/etc", "/proc", "/tmp", "/usr", "/usr/share"} {
		if err := unix.Mkdir("/dev"+folder, 0o755); err != nil {
			return err
		}
	}
	if err := unix.PivotRoot("/dev", "/dev"+hostRoot); err != nil {
		return fmt.Errorf("changing the root: %w", err)
	}
	return errors.Join(
		unix.Chdir("/"),
		unix.Sethostname([]byte("box")),
		showSystem(),
		os.Symlink("/usr/share/zoneinfo/UTC", "/etc/localtime"),
		showDevices(sampled),
		mount("proc", "/proc", unix.MS_RDONLY|unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "hidepid=invisible,subset=pid"),
		mount("tmpfs", "/box", unix.MS_NOSUID|unix.MS_NODEV, "mode=755,size=2g"),
	)
}

func showSystem() error {
	for _, path := range systemPaths {
		target, err := os.Readlink(hostRoot + path)
		switch {
		case err == nil:
			err = os.Symlink(target, path)
		case errors.Is(err, fs.ErrNotExist):
			continue
		default:
			err = bind(path, path, readOnly)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func showDevices(sampled bool) error {
	zero := "/dev/zero"
	if sampled {
		// It reads the same but cannot be mapped, which would make shared memory that no sample sees.
		zero = "/dev/full"
	}
	const device = readOnly &^ unix.MOUNT_ATTR_NODEV
	return errors.Join(
		bind("/dev/null", "/dev/null", device),
		bind(zero, "/dev/zero", device),
		bind("/dev/urandom", "/dev/random", device),
		bind("/dev/urandom", "/dev/urandom", device),
		os.Symlink("/proc/self/fd", "/dev/fd"),
		os.Symlink("/proc/self/fd/0", "/dev/stdin"),
		os.Symlink("/proc/self/fd/1", "/dev/stdout"),
		os.Symlink("/proc/self/fd/2", "/dev/stderr"),
		// Named semaphores and shared memory are then files like any other: counted, capped and wiped.
		os.Symlink("/tmp", "/dev/shm"),
	)
}

// nameUser gives the box's only user the entry that libraries look up. A uid of 0 means the init's own.
func nameUser(uid int) error {
	entry := fmt.Appendf(nil, "box:x:%d:%[1]d::/tmp:/bin/sh\n", cmp.Or(uid, os.Getuid()))
	return os.WriteFile("/etc/passwd", entry, 0o644) //nolint:gosec // programs run as another user, and must read it
}

// furnish adds what spec asks for, lets go of the host's files and installs the system call filter.
func (b *boxInit) furnish(spec Spec, uid int) ([]int, error) {
	if err := nameUser(uid); err != nil {
		return nil, err
	}
	for _, m := range spec.Mounts {
		if err := bind(m.Host, m.Inside, readOnly); err != nil {
			return nil, err
		}
	}
	// After the mounts, so that none of them follows a link.
	for link, target := range spec.Links {
		if err := os.Symlink(target, link); err != nil {
			return nil, err
		}
	}
	b.diskBytes = spec.DiskBytes
	options := fmt.Sprintf("mode=777,size=%d,nr_inodes=%d", spec.DiskBytes, maxFiles)
	if err := mount("tmpfs", "/tmp", unix.MS_NOSUID|unix.MS_NODEV, options); err != nil {
		return nil, err
	}
	const folder = unix.O_RDONLY | unix.O_DIRECTORY | unix.O_CLOEXEC
	writableBox, boxErr := unix.OpenTree(unix.AT_FDCWD, "/box", unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC)
	proc, procErr := unix.Open("/proc", folder, 0)
	tmp, tmpErr := unix.Open("/tmp", folder, 0)
	var ownErr error
	b.tmp, ownErr = unix.Open("/tmp", folder, 0)
	err := errors.Join(boxErr, procErr, tmpErr, ownErr,
		unix.Unmount(hostRoot, unix.MNT_DETACH),
		unix.Rmdir(hostRoot),
		unix.MountSetattr(unix.AT_FDCWD, "/box", 0, &unix.MountAttr{Attr_set: readOnly}),
		unix.MountSetattr(unix.AT_FDCWD, "/", 0, &unix.MountAttr{Attr_set: readOnly}),
		unix.Chdir("/tmp"),
	)
	if err != nil {
		return nil, fmt.Errorf("sealing the root: %w", err)
	}
	if b.cloneKey, err = installFilter(b.sampled); err != nil {
		return nil, err
	}
	return []int{writableBox, proc, tmp}, nil
}

func mount(kind, target string, flags uintptr, options string) error {
	if err := unix.Mount(kind, target, kind, flags, options); err != nil {
		return fmt.Errorf("mounting %s: %w", target, err)
	}
	return nil
}

// bind shows the host's path, with whatever is mounted below it, at inside.
func bind(host, inside string, attributes uint64) error {
	err := makeMountPoint(hostRoot+host, inside)
	if err == nil {
		err = unix.Mount(hostRoot+host, inside, "", unix.MS_BIND|unix.MS_REC, "")
	}
	if err == nil {
		err = unix.MountSetattr(unix.AT_FDCWD, inside, unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: attributes, Propagation: unix.MS_PRIVATE})
	}
	if err != nil {
		return fmt.Errorf("mounting %s at %s: %w", host, inside, err)
	}
	return nil
}

//nolint:gosec // programs run as another user, and must be able to enter these folders
func makeMountPoint(source, path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return os.MkdirAll(path, 0o755)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return unix.Mknod(path, unix.S_IFREG|0o444, 0)
}
