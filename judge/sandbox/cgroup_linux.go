package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// cgroup limits and measures one process tree. Each tree gets a new one, so that no figure depends on an earlier run.
type cgroup struct {
	tree    *cgroupTree
	folders cgroupFolders
	// entrances are what a child joins by: the tasks files of v1, or the folder of v2.
	entrances []int
	peakFile  *os.File // stays open, as v2 resets the peak only for the descriptor that asks
	peakBytes int64
	stalePeak bool // the kernel's peak could not be reset and belongs to an earlier stretch
	lastPeak  int64
}

// create does the part of the set-up that needs no Limits.
func (c *cgroup) create() error {
	for _, folder := range c.folders.distinct() {
		if err := unix.Mkdir(folder, 0o755); err != nil {
			return err
		}
		entrance, flags := filepath.Join(folder, "tasks"), unix.O_WRONLY
		if c.tree.unified {
			entrance, flags = folder, unix.O_RDONLY|unix.O_DIRECTORY
		}
		fd, err := unix.Open(entrance, flags|unix.O_CLOEXEC, 0)
		if err != nil {
			return err
		}
		c.entrances = append(c.entrances, fd)
	}
	var err error
	peak := "memory.peak"
	if !c.tree.unified {
		peak = "memory.max_usage_in_bytes"
		// Both are inherited from above, where they may be set otherwise.
		err = errors.Join(writeSetting(c.folders.memory, "memory.swappiness", "0"), writeSetting(c.folders.memory, "memory.oom_control", "0"))
	}
	// On v2 the file is read-only before Linux 6.12, and missing before 5.19.
	for _, access := range []int{unix.O_RDWR, unix.O_RDONLY} {
		if fd, openErr := unix.Open(filepath.Join(c.folders.memory, peak), access|unix.O_CLOEXEC, 0); openErr == nil {
			c.peakFile = os.NewFile(uintptr(fd), peak)
			break
		}
	}
	return err
}

func (c *cgroup) limit(limits Limits) error {
	memory := strconv.FormatInt(limits.MemoryBytes, 10)
	limit, swapLimit, swap := "memory.limit_in_bytes", "memory.memsw.limit_in_bytes", memory
	if c.tree.unified {
		limit, swapLimit, swap = "memory.max", "memory.swap.max", "0"
	}
	err := errors.Join(
		writeSetting(c.folders.pids, "pids.max", strconv.Itoa(limits.Processes)),
		writeSetting(c.folders.memory, limit, memory),
	)
	if c.tree.limitsSwap {
		err = errors.Join(err, writeSetting(c.folders.memory, swapLimit, swap))
	}
	return err
}

func (c *cgroup) read(exit *exitReport) (usage, error) {
	var failures error
	read := func(folder, name string) string {
		text, err := readAt(unix.AT_FDCWD, folder+"/"+name)
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("sandbox: reading %s: %w", name, err))
		}
		return text
	}
	var u usage
	var current int64
	if c.tree.unified {
		u.cpu = time.Duration(field(read(c.folders.cpu, "cpu.stat"), "usage_usec")) * time.Microsecond
		u.outOfMemory = field(read(c.folders.memory, "memory.events"), "oom_kill") > 0
		current = number(read(c.folders.memory, "memory.current"))
	} else {
		u.cpu = time.Duration(number(read(c.folders.cpu, "cpuacct.usage")))
		u.outOfMemory = field(read(c.folders.memory, "memory.oom_control"), "oom_kill") > 0
		current = number(read(c.folders.memory, "memory.usage_in_bytes"))
	}
	// The kernel charges a cached file to whoever reads it first, and takes it back before it kills. Files in /tmp
	// are not on these lists, and do count.
	stat := read(c.folders.memory, "memory.stat")
	cache := field(stat, "active_file") + field(stat, "inactive_file")
	c.peakBytes = max(c.peakBytes, current-cache)
	if c.peakFile != nil {
		var buffer [32]byte
		n, _ := c.peakFile.ReadAt(buffer[:], 0)
		if peak := number(string(buffer[:n])); peak > c.lastPeak || !c.stalePeak {
			c.peakBytes, c.lastPeak = max(c.peakBytes, peak-cache), peak
		}
	} else if exit != nil && !c.stalePeak {
		c.peakBytes = max(c.peakBytes, exit.MaxRSSBytes)
	}
	u.peakBytes = c.peakBytes
	return u, failures
}

func (c *cgroup) resetPeak() {
	c.stalePeak = true
	if c.peakFile != nil {
		if _, err := c.peakFile.WriteAt([]byte("0"), 0); err == nil {
			c.stalePeak, c.peakBytes = false, 0
		}
	}
}

// close lets the caller go on. What cannot be removed now is removed, or reported, when the tree closes.
func (c *cgroup) close() { c.tree.background.Go(func() { _ = c.remove() }) }

func (c *cgroup) remove() error {
	closeAll(c.entrances)
	if c.peakFile != nil {
		_ = c.peakFile.Close()
	}
	var err error
	for _, folder := range c.folders.distinct() {
		err = errors.Join(err, removeCgroup(folder))
	}
	return err
}

func writeSetting(folder, name, value string) error {
	fd, err := unix.Open(folder+"/"+name, unix.O_WRONLY|unix.O_CLOEXEC, 0)
	for err == nil {
		if _, err = unix.Write(fd, []byte(value)); !errors.Is(err, unix.EINTR) {
			_ = unix.Close(fd)
			break
		}
		err = nil
	}
	if err != nil {
		return fmt.Errorf("writing %s/%s: %w", folder, name, err)
	}
	return nil
}

// removeCgroup waits for processes that are still dying.
func removeCgroup(folder string) error {
	var err error
	waitUntil(func() bool {
		err = unix.Rmdir(folder)
		return !errors.Is(err, unix.EBUSY)
	})
	if err != nil && !errors.Is(err, unix.ENOENT) {
		return fmt.Errorf("removing %s: %w", folder, err)
	}
	return nil
}
