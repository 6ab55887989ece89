package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// busyGrace is the CPU time that other threads get to finish what they do, while one waits for input.
const busyGrace = 50 * time.Millisecond

// readers asks the kernel whether a box's program waits for a pipe: /proc names the system call in which each thread sleeps.
type readers struct {
	proc, uid int
	inode     uint64 // of the pipe

	busySince time.Duration // the program's CPU time when a reader was first seen beside a busy thread
}

type threadState int

const (
	running threadState = iota
	asleep
	pausing // for a set time, as runtimes' monitors do thousands of times a second
	reading
)

// wait reports whether a thread waits for the pipe, and no other has work left that could print.
func (r *readers) wait() bool {
	defer actAs(r.uid)()
	before, total := r.threads()
	states, in := map[string]threadState{}, map[threadState]bool{}
	for thread := range before {
		states[thread] = r.stateOf(thread)
		in[states[thread]] = true
	}
	if !in[reading] {
		r.busySince = 0
		return false
	}
	// The threads were seen one after the other. They all slept at once only if none has run or begun meanwhile.
	busy := in[running]
	after, _ := r.threads()
	for thread, ran := range after {
		earlier, known := before[thread]
		busy = busy || !known || ran != earlier && states[thread] != pausing
	}
	r.busySince = cmp.Or(r.busySince, total)
	return !busy || total-r.busySince > busyGrace
}

// threads gives the CPU time of each, by its path in /proc, and of all.
func (r *readers) threads() (each map[string]time.Duration, total time.Duration) {
	each = map[string]time.Duration{}
	for _, process := range programs(r.proc) {
		for _, number := range numberedEntries(r.proc, process+"/task") {
			thread := process + "/task/" + number
			times, _ := readSchedule(r.proc, thread)
			each[thread], total = times.ran, total+times.ran
		}
	}
	return each, total
}

// Calls that only amd64 has.
var olderCalls = map[int64]int64{7: unix.SYS_PPOLL, 23: unix.SYS_PSELECT6, 232: unix.SYS_EPOLL_PWAIT}

func (r *readers) stateOf(thread string) threadState {
	text, err := readAt(r.proc, thread+"/syscall")
	if errors.Is(err, unix.EPERM) || errors.Is(err, unix.EACCES) {
		// The host forbids looking, so any sleep must pass for a wait.
		if readStat(r.proc, thread).asleep {
			return reading
		}
		return running
	}
	fields := strings.Fields(text)
	if len(fields) < 3 || fields[0] == "-1" { // it runs, has just gone, or is outside any call
		if readStat(r.proc, thread).zombie {
			return asleep
		}
		return running
	}
	call := number(fields[0])
	if newer, ok := olderCalls[call]; ok && runtime.GOARCH == "amd64" {
		call = newer
	}
	first, _ := strconv.ParseUint(fields[1], 0, 64)
	var reads bool
	switch call {
	case unix.SYS_READ, unix.SYS_READV, unix.SYS_PREADV2, unix.SYS_SPLICE, unix.SYS_TEE:
		var file unix.Stat_t
		err := unix.Fstatat(r.proc, fmt.Sprint(thread, "/fd/", uint32(first)), &file, 0)
		reads = err == nil && file.Mode&unix.S_IFMT == unix.S_IFIFO && file.Ino == r.inode
	case unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2:
		watched, _ := readAt(r.proc, fmt.Sprint(thread, "/fdinfo/", uint32(first)))
		reads = strings.Contains(watched, fmt.Sprintf(" ino:%x ", r.inode))
	case unix.SYS_PPOLL: // Which files these two watch is in the program's memory.
		reads = fields[2] != "0x0"
	case unix.SYS_PSELECT6:
		reads = first != 0
	case unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP:
		return pausing
	case unix.SYS_WRITE, unix.SYS_WRITEV: // Its output is still on its way.
		return running
	}
	if reads {
		return reading
	}
	return asleep
}

// actAs lets this goroutine read /proc as a box's user, for which root in a container lacks the right. A uid of 0 is Gavel's own.
func actAs(uid int) (restore func()) {
	if uid == 0 {
		return func() {}
	}
	runtime.LockOSThread()
	ownGID, _ := unix.SetfsgidRetGid(uid)
	ownUID, _ := unix.SetfsuidRetUid(uid)
	return func() {
		_, _ = unix.Setfsuid(ownUID), unix.Setfsgid(ownGID)
		runtime.UnlockOSThread()
	}
}
