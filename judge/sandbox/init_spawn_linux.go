package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

const maxOpenFiles = 256

// childPlan holds all that a child needs between fork and exec, where it may not allocate or grow its stack.
// os/exec cannot serve: it has no way for a child to join a v1 cgroup or set its own limits.
type childPlan struct {
	path      *byte
	args, env []*byte
	files     []int // become descriptors 0 and up; all lie above that range
	tasks     []int // cgroup v1 files to join by
	limits    []resourceLimit
	uid       uintptr
	clone     cloneArgs // used for cgroup v2 only
	key       cloneKey
	failures  int // takes the failure of a step
	self      byte
	errno     syscall.Errno
	failure   struct{ errno, atExec byte }
}

type resourceLimit struct {
	resource uintptr
	value    unix.Rlimit
}

// cloneArgs is the kernel's struct clone_args.
type cloneArgs struct {
	flags      uint64
	_          [3]uint64
	exitSignal uint64
	_          [5]uint64
	cgroup     uint64
}

func (b *boxInit) planChild(r *startRequest, cgroup, files []int) (*childPlan, error) {
	args, argsErr := syscall.SlicePtrFromStrings(r.Args)
	env, envErr := syscall.SlicePtrFromStrings(r.Env)
	if err := errors.Join(argsErr, envErr); err != nil {
		return nil, fmt.Errorf("an argument holds a NUL: %w", err)
	}
	p := &childPlan{path: args[0], args: args, env: env, limits: b.resourceLimits(r), uid: uintptr(r.UID), key: b.cloneKey, self: '0'}
	if r.Unified {
		p.clone = cloneArgs{flags: unix.CLONE_INTO_CGROUP, exitSignal: uint64(unix.SIGCHLD), cgroup: uint64(cgroup[0])}
	} else {
		p.tasks = cgroup
	}
	for _, fd := range files {
		high, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, len(files))
		if err != nil {
			closeAll(p.files)
			return nil, err
		}
		p.files = append(p.files, high)
	}
	return p, nil
}

func (b *boxInit) resourceLimits(r *startRequest) []resourceLimit {
	var limits []resourceLimit
	add := func(resource int, value int64) {
		var own unix.Rlimit
		_ = unix.Getrlimit(resource, &own)
		capped := min(uint64(value), own.Max)
		limits = append(limits, resourceLimit{uintptr(resource), unix.Rlimit{Cur: capped, Max: capped}})
	}
	// Programs that recurse deeply ask for more stack. It counts as their memory, as a stack that they mapped would.
	var stack unix.Rlimit
	_ = unix.Getrlimit(unix.RLIMIT_STACK, &stack)
	stack.Cur = min(uint64(r.Limits.StackBytes), stack.Max)
	limits = append(limits, resourceLimit{unix.RLIMIT_STACK, stack})
	// A sparse file could be of any size. The margin lets a plain file meet ENOSPC first.
	add(unix.RLIMIT_FSIZE, cmp.Or(r.Limits.FileBytes, 2*max(b.diskBytes, r.Limits.OutputBytes)))
	add(unix.RLIMIT_NOFILE, maxOpenFiles)
	add(unix.RLIMIT_CORE, 1) // unlike 0, this also stops a dump that is piped to a handler on the host
	add(unix.RLIMIT_MEMLOCK, 0)
	add(unix.RLIMIT_SIGPENDING, 1024)
	if b.sampled {
		processes := int64(r.Limits.Processes)
		// Only a backstop for the samples: runtimes and threads' stacks reserve far more than they touch.
		add(unix.RLIMIT_DATA, 4*r.Limits.MemoryBytes+processes*r.Limits.StackBytes+1<<30)
		if r.UID == 0 {
			processes += readStat(unix.AT_FDCWD, "/proc/1").threads // the init's count as the same user's
		}
		add(unix.RLIMIT_NPROC, processes)
	}
	return limits
}

// spawn returns once the child has become the program.
func (p *childPlan) spawn() (int, error) {
	var pipe [2]int
	if err := unix.Pipe2(pipe[:], unix.O_CLOEXEC); err != nil {
		return 0, err
	}
	defer closeAll(pipe[:1])
	var err error
	p.failures, err = unix.FcntlInt(uintptr(pipe[1]), unix.F_DUPFD_CLOEXEC, len(p.files))
	_ = unix.Close(pipe[1])
	if err != nil {
		return 0, err
	}
	pid, errno := p.fork()
	runtime.KeepAlive(p)
	_ = unix.Close(p.failures)
	if errno != 0 {
		return 0, errno
	}
	var failure [2]byte
	if n, _ := unix.Read(pipe[0], failure[:]); n > 0 {
		_, _ = unix.Wait4(int(pid), nil, 0, nil)
		return 0, stepError(syscall.Errno(failure[0]), failure[1] != 0)
	}
	return int(pid), nil
}

// stepError tells a file that cannot be loaded from a machine that cannot load it just now.
func stepError(errno syscall.Errno, atExec bool) error {
	passing := []syscall.Errno{unix.ETXTBSY, unix.EAGAIN, unix.ENOMEM, unix.EMFILE, unix.ENFILE, unix.EINTR}
	if atExec && !slices.Contains(passing, errno) {
		return fmt.Errorf("%w: %w", ErrNotExecutable, errno)
	}
	return errno
}

// fork returns only in the parent. The init handles no signals, so nothing enters Go's runtime in the child.
//
//go:nosplit
//go:norace
//go:nocheckptr
//nolint:gosec // raw system calls take pointers as integers
func (p *childPlan) fork() (pid uintptr, errno syscall.Errno) {
	if p.clone.flags != 0 {
		pid, _, errno = syscall.RawSyscall6(unix.SYS_CLONE3, uintptr(unsafe.Pointer(&p.clone)), unsafe.Sizeof(p.clone),
			uintptr(p.key[0]), uintptr(p.key[1]), uintptr(p.key[2]), uintptr(p.key[3]))
	} else {
		pid, _, errno = syscall.RawSyscall6(unix.SYS_CLONE, uintptr(unix.SIGCHLD), 0, 0, 0, 0, 0)
	}
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	for _, fd := range p.tasks {
		p.step(unix.SYS_WRITE, uintptr(fd), uintptr(unsafe.Pointer(&p.self)), 1)
	}
	for target, fd := range p.files {
		p.step(unix.SYS_DUP3, uintptr(fd), uintptr(target), 0)
	}
	for i := range p.limits {
		p.step(unix.SYS_PRLIMIT64, 0, p.limits[i].resource, uintptr(unsafe.Pointer(&p.limits[i].value)))
	}
	p.step(unix.SYS_SETPGID, 0, 0, 0)
	if p.uid != 0 {
		p.step(unix.SYS_SETGROUPS, 0, 0, 0)
		p.step(unix.SYS_SETRESGID, p.uid, p.uid, p.uid)
		p.step(unix.SYS_SETRESUID, p.uid, p.uid, p.uid)
	}
	p.failure.atExec = 1
	p.step(unix.SYS_EXECVE, uintptr(unsafe.Pointer(p.path)), uintptr(unsafe.Pointer(&p.args[0])), uintptr(unsafe.Pointer(&p.env[0])))
	return 0, 0
}

// step makes a system call in the child, which reports a failure and exits.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (p *childPlan) step(call, a, b, c uintptr) {
	if _, _, p.errno = syscall.RawSyscall6(call, a, b, c, 0, 0, 0); p.errno == 0 {
		return
	}
	p.failure.errno = byte(p.errno & 0xff)
	_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, uintptr(p.failures), uintptr(unsafe.Pointer(&p.failure)), 2, 0, 0, 0) //nolint:gosec // as in fork
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 127, 0, 0, 0, 0, 0)
	}
}
