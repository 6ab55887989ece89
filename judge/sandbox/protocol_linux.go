package sandbox

import (
	"encoding/json"
	"errors"
	"io"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Gavel and a box's init exchange JSON messages, with descriptors attached, over a packet socket.
// Every request gets one reply.

const (
	maxMessageBytes = 128 << 10
	maxMessageFiles = 64
)

type operation int

const (
	opFurnish operation = iota // replies with a writable /box, /proc and /tmp
	opStart                    // takes a pipe for the exitReport, the cgroup's descriptors, then the program's
	opKill
	opWarn
	opClean
	opWipe
	opOpen // replies with the file
)

type request struct {
	Op    operation
	Spec  *Spec         `json:",omitempty"`
	UID   int           `json:",omitempty"` // with Spec, as in startRequest
	Start *startRequest `json:",omitempty"`
	Name  []byte        `json:",omitempty"` // bytes, as a file's name need not be UTF-8
}

type startRequest struct {
	Args, Env   []string
	Limits      Limits
	UID         int // 0 keeps the init's own
	CgroupFiles int
	Unified     bool
}

type reply struct {
	Error         string        `json:",omitempty"`
	Errno         syscall.Errno `json:",omitempty"`
	NotExecutable bool          `json:",omitempty"`
}

// exitReport is sent once no process of a tree is left.
type exitReport struct {
	Status      syscall.WaitStatus // of the first process
	CPU         time.Duration
	MaxRSSBytes int64
}

func encodeMessage(message any, fds []int) (data, rights []byte, err error) {
	if data, err = json.Marshal(message); err != nil {
		return nil, nil, err
	}
	if len(data) > maxMessageBytes || len(fds) > maxMessageFiles {
		return nil, nil, errors.New("too many arguments, mounts or files")
	}
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	return data, rights, nil
}

func decodeMessage(data, rights []byte, message any) (fds []int, err error) {
	if len(data) == 0 {
		return nil, io.EOF
	}
	controls, err := unix.ParseSocketControlMessage(rights)
	if err != nil {
		return nil, err
	}
	if len(controls) > 0 {
		if fds, err = unix.ParseUnixRights(&controls[0]); err != nil {
			return nil, err
		}
	}
	return fds, json.Unmarshal(data, message)
}

// channel is one end of the socket. Its calls block, which saves a trip through Go's poller for each reply.
type channel struct {
	fd           int
	data, rights []byte
}

func newChannel(fd, messageBytes int) *channel {
	return &channel{fd: fd, data: make([]byte, messageBytes), rights: make([]byte, unix.CmsgSpace(4*maxMessageFiles))}
}

func (c *channel) send(message any, fds []int) error {
	data, rights, err := encodeMessage(message, fds)
	if err != nil {
		return err
	}
	for {
		if err := unix.Sendmsg(c.fd, data, rights, nil, unix.MSG_NOSIGNAL); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}

func (c *channel) receive(message any) ([]int, error) {
	for {
		n, rights, flags, _, err := unix.Recvmsg(c.fd, c.data, c.rights, unix.MSG_CMSG_CLOEXEC)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			return nil, err
		}
		fds, err := decodeMessage(c.data[:n], c.rights[:rights], message)
		if err == nil && flags&unix.MSG_CTRUNC != 0 {
			err = unix.EMFILE
		}
		if err != nil {
			closeAll(fds)
			return nil, err
		}
		return fds, nil
	}
}

func closeAll(fds []int) {
	for _, fd := range fds {
		_ = unix.Close(fd)
	}
}
