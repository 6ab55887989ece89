//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

const insideVariable = "CHAOS_IN_OWN_MOUNTS"

// inOwnMounts starts this program again in a mount namespace, so that its disks are seen by nobody else and end with it.
func inOwnMounts(ctx context.Context, run func(context.Context) error) error {
	if os.Getenv(insideVariable) != "" {
		return run(ctx)
	}
	cmd := exec.CommandContext(ctx, "/proc/self/exe", os.Args[1:]...) //nolint:gosec // this very program, with its own arguments
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), insideVariable+"=1"), os.Stdout, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: unix.CLONE_NEWNS, Pdeathsig: syscall.SIGTERM}
	if uid, gid := os.Geteuid(), os.Getegid(); uid != 0 {
		cmd.SysProcAttr.Cloneflags, cmd.SysProcAttr.AmbientCaps = unix.CLONE_NEWUSER, []uintptr{unix.CAP_SYS_ADMIN}
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}}
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("make a mount namespace (it takes root, or user namespaces): %w", err)
	}
	return cmd.Wait()
}

// disk is the folder of a small file system in memory.
type disk string

func mountDisk(parent, name string, megabytes int) (disk, error) {
	d := disk(filepath.Join(parent, name))
	if err := os.Mkdir(string(d), 0o700); err != nil {
		return "", err
	}
	if err := unix.Mount("chaos", string(d), "tmpfs", 0, fmt.Sprintf("size=%dm,mode=755", megabytes)); err != nil {
		return "", fmt.Errorf("mount %s: %w", d, err)
	}
	return d, nil
}

func (d disk) path(name string) string { return filepath.Join(string(d), name) }

func (d disk) unmount() error {
	if d == "" {
		return nil
	}
	return unix.Unmount(string(d), unix.MNT_DETACH)
}

// whileFull takes all free space, and whatever comes free, until during returns.
func (d disk) whileFull(ctx context.Context, during func() error) error {
	filler, err := os.Create(d.path("filler"))
	if err != nil {
		return err
	}
	var size int64
	fill := func() {
		for step := int64(16 << 20); step >= 4<<10; {
			if unix.Fallocate(int(filler.Fd()), 0, size, step) == nil {
				size += step
			} else {
				step /= 8
			}
		}
	}
	fill()
	filling, stop := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for pause(filling, pollInterval) == nil {
			fill()
		}
	}()
	err = during()
	stop()
	<-stopped
	return errors.Join(err, filler.Close(), os.Remove(filler.Name()))
}
