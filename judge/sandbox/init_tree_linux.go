package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// start runs a program and, in the background, reaps its tree.
func (b *boxInit) start(r *startRequest, fds []int) error {
	plan, err := b.planChild(r, fds[1:1+r.CgroupFiles], fds[1+r.CgroupFiles:])
	if err != nil {
		return err
	}
	defer closeAll(plan.files)
	report, err := unix.FcntlInt(uintptr(fds[0]), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return err
	}
	var pid int
	waitUntil(func() bool {
		pid, err = plan.spawn()
		// A child that Gavel forked during Put holds the file open for writing, until it execs.
		return !errors.Is(err, unix.ETXTBSY)
	})
	if err != nil {
		_ = unix.Close(report)
		return fmt.Errorf("starting %s: %w", r.Args[0], err)
	}
	b.setFirstProcess(pid)
	go func() {
		data, _ := json.Marshal(reapTree(pid))
		b.setFirstProcess(0)
		_, _ = unix.Write(report, data)
		_ = unix.Close(report)
	}()
	return nil
}

// reapTree waits for the first process, kills the others and returns when none is left.
func reapTree(first int) exitReport {
	var report exitReport
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WALL, &usage)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			return report
		}
		report.CPU += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		report.MaxRSSBytes = max(report.MaxRSSBytes, usage.Maxrss<<10)
		if pid == first {
			report.Status, first = status, 0
			signalAll(unix.SIGKILL)
		}
	}
}

func (b *boxInit) firstProcess() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.first
}

func (b *boxInit) setFirstProcess(pid int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.first = pid
}

func (b *boxInit) killAllButFirst() {
	first := b.firstProcess()
	// Any other process at all, even a dead one, may have forked while the list was read.
	if len(otherProcesses(first)) == 0 {
		return
	}
	signalAll(unix.SIGSTOP) // so that none can outrun the list by forking
	gone := waitUntil(func() bool {
		alive := false
		for _, pid := range otherProcesses(first) {
			_ = unix.Kill(pid, unix.SIGKILL)
			// A dead child of the first process stays listed until that reaps it.
			stat := readStat(unix.AT_FDCWD, "/proc/"+strconv.Itoa(pid))
			alive = alive || !stat.zombie || stat.threads > 1
		}
		return !alive
	})
	if !gone {
		signalAll(unix.SIGKILL)
	}
	signalAll(unix.SIGCONT)
}

func otherProcesses(first int) []int {
	var others []int
	for _, name := range numberedEntries(unix.AT_FDCWD, "/proc") {
		if pid, _ := strconv.Atoi(name); pid != os.Getpid() && pid != first {
			others = append(others, pid)
		}
	}
	return others
}

// waitUntil polls for something that the kernel is about to finish, and gives up after some seconds.
func waitUntil(done func() bool) bool {
	deadline := time.Now().Add(10 * time.Second)
	for pause := 100 * time.Microsecond; !done(); pause = min(2*pause, 10*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}
