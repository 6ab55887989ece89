package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// newPipe returns an end for Gavel to read, with deadlines, and a blocking end for the box to write.
func newPipe() (*os.File, int, error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, 0, err
	}
	if err := unix.SetNonblock(ends[0], true); err != nil {
		closeAll(ends[:])
		return nil, 0, err
	}
	return os.NewFile(uintptr(ends[0]), "pipe"), ends[1], nil
}

// capture collects what a program prints in one stretch. Between stretches, output waits in its pipe.
type capture struct {
	limits  Limits
	streams []*stream
	pumps   sync.WaitGroup
	total   atomic.Int64
	flooded chan struct{} // closed when total passes the limit
}

type stream struct {
	capture *capture
	pipe    *os.File   // nil if the stream is not captured
	moving  sync.Mutex // held from reading the pipe until that is written
	forward io.Writer
	closed  func()
	kept    []byte
	// keepsEnd is for standard error, which ends with the cause of a crash. Then rest is the latest of what kept had no room for.
	keepsEnd bool
	rest     []byte
}

// endShare is the part of KeepBytes that the end of a stream may take.
const endShare = 4

// text is all that is kept, in at most KeepBytes.
func (s *stream) text() []byte {
	const gap = "\n[…]\n"
	room := len(s.kept) / endShare
	if len(s.rest) == 0 || room <= len(gap) {
		return s.kept
	}
	all := slices.Concat(s.kept, s.rest)
	end := all[len(all)-room+len(gap):]
	if _, lines, found := bytes.Cut(end, []byte("\n")); found && len(lines) > 0 {
		end = lines
	}
	return slices.Concat(s.kept[:len(s.kept)-room], []byte(gap), end)
}

var errFlooded = errors.New("too much output")

func startCapture(limits Limits, streams ...*stream) *capture {
	c := &capture{limits: limits, streams: streams, flooded: make(chan struct{})}
	for _, s := range streams {
		if s.capture = c; s.pipe != nil {
			c.pumps.Go(s.pump)
		}
	}
	return c
}

func (s *stream) pump() {
	raw, err := s.pipe.SyscallConn()
	buffer := make([]byte, 32<<10)
	for err == nil {
		var moveErr error
		err = raw.Read(func(fd uintptr) bool {
			moveErr = s.move(int(fd), buffer)
			return !errors.Is(moveErr, unix.EAGAIN)
		})
		err = cmp.Or(err, moveErr)
	}
	if errors.Is(err, io.EOF) && s.closed != nil {
		s.closed()
	}
}

func (s *stream) move(fd int, buffer []byte) error {
	s.moving.Lock()
	defer s.moving.Unlock()
	n, err := unix.Read(fd, buffer) // which does not block, and so is never interrupted
	if n <= 0 {
		return cmp.Or(err, io.EOF)
	}
	_, err = s.Write(buffer[:n])
	return err
}

// between calls do when all that was printed so far has been taken in, and nothing later.
func (s *stream) between(do func()) {
	s.moving.Lock()
	defer s.moving.Unlock()
	s.drain()
	do()
}

func (s *stream) Write(data []byte) (int, error) {
	c := s.capture
	fits := min(len(data), max(c.limits.KeepBytes-len(s.kept), 0))
	s.kept = append(s.kept, data[:fits]...)
	if s.keepsEnd {
		s.rest = append(s.rest, data[fits:]...)
		s.rest = s.rest[max(len(s.rest)-c.limits.KeepBytes/endShare, 0):]
	}
	total := c.total.Add(int64(len(data)))
	if total <= c.limits.OutputBytes {
		if s.forward != nil {
			_, _ = s.forward.Write(data)
		}
		return len(data), nil
	}
	if total-int64(len(data)) <= c.limits.OutputBytes {
		close(c.flooded)
	}
	return len(data), errFlooded
}

// finish takes in all that has been written so far, without waiting for more.
func (c *capture) finish() (stdout, stderr []byte) {
	pipes := slices.DeleteFunc(slices.Clone(c.streams), func(s *stream) bool { return s.pipe == nil })
	for _, s := range pipes {
		_ = s.pipe.SetReadDeadline(time.Unix(1, 0))
	}
	c.pumps.Wait()
	for _, s := range pipes {
		_ = s.pipe.SetReadDeadline(time.Time{})
		s.drain()
	}
	return c.streams[0].text(), c.streams[1].text()
}

func (s *stream) drain() {
	raw, err := s.pipe.SyscallConn()
	if err != nil {
		return
	}
	_ = raw.Control(func(fd uintptr) {
		waiting, _ := unix.IoctlGetInt(int(fd), unix.TIOCINQ)
		if waiting > 0 {
			data := make([]byte, waiting)
			n, _ := unix.Read(int(fd), data)
			_, _ = s.Write(data[:max(n, 0)])
		}
	})
}

func (c *capture) exceeded() bool { return c.total.Load() > c.limits.OutputBytes }
