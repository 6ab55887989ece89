package sandbox

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

// cgroupFolders is a cgroup's folder under each controller. On v2 they are all the same.
type cgroupFolders struct{ memory, pids, cpu string }

func (f cgroupFolders) child(name string) cgroupFolders {
	return cgroupFolders{filepath.Join(f.memory, name), filepath.Join(f.pids, name), filepath.Join(f.cpu, name)}
}

func (f cgroupFolders) distinct() []string {
	folders := []string{f.memory, f.pids, f.cpu}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// cgroupTree is the cgroup that holds a sandbox's runs, directly below the one that Gavel was started in.
// A lock on its folders shows that its owner is alive, which a process ID could not across containers.
type cgroupTree struct {
	unified    bool
	limitsSwap bool
	folders    cgroupFolders
	locks      []*os.File
	made       atomic.Uint64

	background sync.WaitGroup
	spare      chan *cgroup // made ahead, one for each run that may start at once
}

const treePrefix = "gavel-runs-"

func openCgroupTree() (*cgroupTree, error) {
	own, unified, err := ownCgroup()
	if err != nil {
		return nil, err
	}
	if unified {
		if err := enableControllers(own.memory); err != nil {
			return nil, err
		}
	}
	t := &cgroupTree{unified: unified, folders: own.child(treePrefix + rand.Text()), spare: make(chan *cgroup, runtime.NumCPU())}
	for _, folder := range t.folders.distinct() {
		sweep(filepath.Dir(folder))
		lock, err := makeLocked(folder)
		if err != nil {
			return nil, errors.Join(err, t.close())
		}
		t.locks = append(t.locks, lock)
	}
	swapLimit := "memory.memsw.limit_in_bytes"
	if unified {
		swapLimit = "memory.swap.max"
		if err := writeSetting(t.folders.memory, "cgroup.subtree_control", controllers); err != nil {
			return nil, errors.Join(err, t.close())
		}
	}
	t.limitsSwap = unix.Access(filepath.Join(t.folders.memory, swapLimit), unix.F_OK) == nil
	return t, nil
}

// makeLocked tries again if another Gavel sweeps the folder away before it is locked.
func makeLocked(folder string) (*os.File, error) {
	for {
		// Others may not open the folder, so they cannot hold its lock.
		if err := unix.Mkdir(folder, 0o711); err != nil {
			return nil, fmt.Errorf("%s cannot be written: %w", filepath.Dir(folder), err)
		}
		lock, err := lockFolder(folder, unix.LOCK_EX)
		if err == nil {
			if err = unix.Access(folder, unix.F_OK); err == nil {
				return lock, nil
			}
			_ = lock.Close()
		}
		if !errors.Is(err, unix.ENOENT) {
			return nil, errors.Join(err, removeCgroup(folder))
		}
	}
}

func lockFolder(folder string, how int) (*os.File, error) {
	file, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(file.Fd()), how); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

// sweep removes the trees of dead Gavels. Their programs died with them; what cannot go now goes at the next start.
func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), treePrefix) {
			continue
		}
		folder := filepath.Join(parent, entry.Name())
		if lock, err := lockFolder(folder, unix.LOCK_EX|unix.LOCK_NB); err == nil {
			_ = removeTree(folder)
			_ = lock.Close()
		}
	}
}

func removeTree(folder string) error {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.IsDir() {
			if err := removeCgroup(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	return removeCgroup(folder)
}

func (t *cgroupTree) close() error {
	t.background.Wait()
	var err error
	if spare := t.takeSpare(); spare != nil {
		err = spare.remove()
	}
	for _, lock := range t.locks {
		err = errors.Join(err, removeTree(lock.Name()), lock.Close())
	}
	return err
}
