package sandbox

import (
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// Pauses between two looks at a program. They bound how soon its wait is noticed, and never decide whether it waits.
const shortestPause, longestPause = 20 * time.Microsecond, 5 * time.Millisecond

// keyboard is Gavel's end of the standard input of a Command with a Typist.
type keyboard struct {
	pipe   *os.File
	inode  uint64
	typist func() []byte
	turns  atomic.Int64
}

// turnAllowance is the wall time that a program is granted for each wait, which Gavel needs a moment to notice.
const turnAllowance = 2 * time.Millisecond

func (k *keyboard) allowance() time.Duration {
	if k == nil {
		return 0
	}
	return time.Duration(k.turns.Load()) * turnAllowance
}

// newKeyboard also returns the end for the box to read.
func newKeyboard(typist func() []byte) (*keyboard, int, error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, 0, err
	}
	var stat unix.Stat_t
	err := unix.Fstat(ends[0], &stat)
	if err == nil {
		err = unix.SetNonblock(ends[1], true)
	}
	if err != nil {
		closeAll(ends[:])
		return nil, 0, err
	}
	return &keyboard{pipe: os.NewFile(uintptr(ends[1]), "keyboard"), inode: stat.Ino, typist: typist}, ends[0], nil
}

// startTyping serves the Typist, if there is one, until the returned function is called.
func (p *Process) startTyping(stdout *stream) (stop func()) {
	k := p.keyboard
	if k == nil {
		return func() {}
	}
	stopped, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		defer k.pipe.Close()
		for k.awaitReader(p.box, stopped) {
			k.turns.Add(1)
			var text []byte
			stdout.between(func() { text = k.typist() })
			if _, err := k.pipe.Write(text); err != nil || len(text) == 0 {
				return
			}
		}
	}()
	return func() {
		close(stopped)
		_ = k.pipe.SetWriteDeadline(time.Unix(1, 0))
		<-done
	}
}

// awaitReader reports true once the program has read all that it was given, and waits for more.
func (k *keyboard) awaitReader(box *Box, stopped <-chan struct{}) bool {
	readers := readers{proc: int(box.proc.Fd()), uid: box.init.uid, inode: k.inode}
	for began := time.Now(); !isClosed(stopped); {
		// In this order, since a reader that has been woken for the last text may still look asleep.
		if unread(k.pipe) == 0 && readers.wait() {
			return true
		}
		// Go's own timers are too coarse for this.
		pause := unix.NsecToTimespec(int64(min(max(time.Since(began)/4, shortestPause), longestPause)))
		_ = unix.Nanosleep(&pause, nil)
	}
	return false
}

// unread counts the bytes in a pipe, from either end.
func unread(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { count, _ = unix.IoctlGetInt(int(fd), unix.TIOCINQ) })
	}
	return count
}
