package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Box is the confined world of one submission. It runs one process tree at a time.
//
// Its root is read-only and holds the system's programs and libraries, the Spec's mounts, a minimal /dev, its own
// /proc, and /box, which Put fills. Programs start in /tmp, the only place they can write to.
type Box struct {
	sandbox   *Sandbox
	init      *initProcess
	files     *os.Root // /box, writable
	work      *os.Root // /tmp
	mount     *os.File // keeps that view mounted
	proc, tmp *os.File

	mu      sync.Mutex
	process *Process // the latest
	closed  bool
}

// resolved checks a Spec, and orders its mounts so that none hides another.
func (s Spec) resolved() (Spec, error) {
	if s.DiskBytes < 0 {
		return s, errors.New("sandbox: DiskBytes is negative")
	}
	s.DiskBytes = cmp.Or(s.DiskBytes, 64<<20)
	for link, target := range s.Links {
		if link != filepath.Clean(link) || filepath.Dir(link) != "/" || !filepath.IsAbs(target) {
			return s, fmt.Errorf("sandbox: cannot link %q to %q: it must be a top-level path, and its target absolute", link, target)
		}
	}
	s.Mounts = slices.Clone(s.Mounts)
	for i, m := range s.Mounts {
		inside := filepath.Clean(m.Inside)
		top, _, _ := strings.Cut(inside[1:], "/")
		if !filepath.IsAbs(inside) || slices.Contains([]string{"", "tmp", "box", "proc", "dev", hostRoot[1:]}, top) {
			return s, fmt.Errorf("sandbox: cannot mount at %q: it must be an absolute path outside /tmp, /box, /proc and /dev", m.Inside)
		}
		host, err := filepath.Abs(m.Host)
		if err == nil {
			host, err = filepath.EvalSymlinks(host)
		}
		if err != nil {
			return s, fmt.Errorf("sandbox: cannot mount %s: %w", m.Host, err)
		}
		s.Mounts[i] = Mount{Host: host, Inside: inside}
	}
	slices.SortStableFunc(s.Mounts, func(a, b Mount) int { return strings.Compare(a.Inside, b.Inside) })
	return s, nil
}

func (b *Box) furnish(spec Spec) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	fds, err := b.init.call(request{Op: opFurnish, Spec: &spec, UID: b.init.uid})
	if err != nil {
		return err
	}
	b.mount, b.proc, b.tmp = os.NewFile(uintptr(fds[0]), "/box"), os.NewFile(uintptr(fds[1]), "/proc"), os.NewFile(uintptr(fds[2]), "/tmp")
	if b.files, err = os.OpenRoot(descriptorPath(fds[0])); err != nil {
		return err
	}
	b.work, err = os.OpenRoot(descriptorPath(fds[2]))
	return err
}

// Wipe empties /tmp.
func (b *Box) Wipe() error {
	_, err := b.init.call(request{Op: opWipe})
	return err
}

// Run runs a program to its end and kills what it leaves running. What it wrote to /tmp stays until Wipe.
func (b *Box) Run(ctx context.Context, command Command, limits Limits) (Result, error) {
	process, err := b.Start(ctx, command, limits)
	if err != nil {
		return Result{}, err
	}
	result, err := process.Watch(ctx, limits, nil)
	return result, errors.Join(err, process.Close())
}

// Close kills the box's processes and frees its files.
func (b *Box) Close() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil
	}
	b.closed = true
	var err error
	if b.process != nil {
		err = b.process.Close()
	}
	for _, root := range []*os.Root{b.files, b.work} {
		if root != nil {
			_ = root.Close()
		}
	}
	// Closed first, so that the init is the one to wait for the unmounts.
	_, _, _ = b.mount.Close(), b.proc.Close(), b.tmp.Close()
	b.init.kill()
	b.sandbox.forget(b)
	return err
}
