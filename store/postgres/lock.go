package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// ErrInUse means that another process runs Postgres in the data folder.
var ErrInUse = errors.New("in use by another Gavel")

// lock claims the folder, then waits out any Postgres that a killed Gavel left in it.
func (f *folder) lock(ctx context.Context) (err error) {
	if f.ownerLock, err = f.create(ownerLockName, 0); err != nil {
		return err
	}
	if err := tryLock(f.ownerLock); err != nil {
		return err
	}
	if f.serverLock, err = f.create(serverLockName, 0); err != nil {
		return err
	}
	if err := tryLock(f.serverLock); !errors.Is(err, ErrInUse) {
		return err
	}

	f.interruptOrphan()
	ctx, cancel := context.WithTimeout(ctx, stopTimeout)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return fmt.Errorf("a Postgres from an earlier run has not stopped: %w", ctx.Err())
		case <-time.After(pollInterval):
		}
		if err := tryLock(f.serverLock); !errors.Is(err, ErrInUse) {
			return err
		}
	}
}

// interruptOrphan covers the case that the watchdog was killed together with Gavel.
func (f *folder) interruptOrphan() {
	text, err := f.root.ReadFile(filepath.Join(clusterName, dataName, "postmaster.pid"))
	if err != nil {
		return
	}
	firstLine, _, _ := strings.Cut(string(text), "\n")
	if pid, err := strconv.Atoi(firstLine); err == nil && pid > 1 {
		_ = syscall.Kill(pid, syscall.SIGINT) // It may have just ended.
	}
}

func tryLock(file *os.File) error {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return ErrInUse
	}
	return os.NewSyscallError("flock", err)
}
