package sandbox

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

const initName = "gavel-box"

// A box's init is this binary. Taking over here works in any program that imports the package, tests included,
// and skips the initialisers that would run later.
func init() {
	if len(os.Args) == 2 && os.Args[0] == initName && os.Getpid() == 1 {
		serveBox(os.Args[1] == "true")
		syscall.Exit(0)
	}
}

// boxInit is the state of process 1 in a box.
type boxInit struct {
	sampled   bool // there is no cgroup
	diskBytes int64
	tmp       int
	cloneKey  cloneKey

	mu    sync.Mutex
	first int // the running tree's first process, or 0
}

// serveBox answers requests until the socket closes, as it does when Gavel dies.
func serveBox(sampled bool) {
	// The filter and the capabilities that programs inherit are those of this thread.
	runtime.LockOSThread()
	const socket = 3
	b := &boxInit{sampled: sampled}
	setupErr := protectInit()
	if setupErr == nil {
		setupErr = buildRoot(sampled)
	}
	gavel := newChannel(socket, maxMessageBytes)
	for {
		var r request
		received, err := gavel.receive(&r)
		if err != nil {
			return
		}
		var toSend []int
		if err = setupErr; err == nil {
			toSend, err = b.handle(r, received)
		}
		closeAll(received)
		var answer reply
		if err != nil {
			answer.Error = err.Error()
			answer.Errno, _ = errors.AsType[syscall.Errno](err)
			answer.NotExecutable = errors.Is(err, ErrNotExecutable)
		}
		if gavel.send(answer, toSend) != nil {
			return
		}
		closeAll(toSend)
	}
}

func (b *boxInit) handle(r request, fds []int) ([]int, error) {
	switch r.Op {
	case opFurnish:
		return b.furnish(*r.Spec, r.UID)
	case opStart:
		return nil, b.start(r.Start, fds)
	case opKill:
		signalAll(unix.SIGKILL)
		return nil, nil
	case opWarn:
		signalAll(unix.SIGXCPU)
		return nil, nil
	case opClean:
		b.killAllButFirst()
		return nil, b.wipe()
	case opWipe:
		return nil, b.wipe()
	case opOpen:
		return b.open(string(r.Name))
	}
	return nil, fmt.Errorf("unknown operation %d", r.Op)
}

// protectInit puts the init out of reach of programs that run as the same user.
func protectInit() error {
	// The kernel drops a signal sent to process 1 from its own namespace, unless it is handled. So Go's handlers go.
	var defaultAction [4]uint64
	for signal := uintptr(1); signal <= 64; signal++ {
		_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, signal, uintptr(unsafe.Pointer(&defaultAction)), 0, 8, 0, 0) //nolint:gosec // os/signal cannot remove the runtime's handlers
	}
	// If the machine runs out of memory, boxes should go before Gavel and Postgres.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("500"), 0)
	_ = os.WriteFile("/proc/self/comm", []byte(initName), 0)
	unix.Umask(0o022)
	return errors.Join(
		unix.PthreadSigmask(unix.SIG_SETMASK, &unix.Sigset_t{}, nil),
		unix.CloseRange(3, ^uint(0)>>32, unix.CLOSE_RANGE_CLOEXEC),
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0),
		unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
	)
}

// signalAll signals every process in the box but the init. No fork can slip past it.
func signalAll(signal syscall.Signal) { _ = unix.Kill(-1, signal) }
