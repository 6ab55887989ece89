package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	nobody = 65534
	// firstBoxUID starts a range that neither accounts, subordinate IDs nor systemd use by default.
	firstBoxUID = 0x7000_0000
	maxPID      = 1 << 22
)

// initProcess is Gavel's handle on a box's init.
type initProcess struct {
	cmd *exec.Cmd
	uid int // of the box's programs; 0 if they share the init's

	mu      sync.Mutex
	channel *channel // nil once killed
}

// launchInit starts this binary again as the first process of new namespaces. It does not wait for it to be ready.
func launchInit(asRoot, sampled bool) (*initProcess, error) {
	if err := checkKernel(); err != nil {
		return nil, err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	theirs := os.NewFile(uintptr(pair[1]), "init socket")
	defer theirs.Close()
	attributes := &syscall.SysProcAttr{
		Setsid:     true,
		Cloneflags: unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS,
	}
	if !asRoot {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: 1000, HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: 1000, HostID: os.Getegid(), Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_DAC_OVERRIDE, unix.CAP_SYS_PTRACE}
	}
	cmd := &exec.Cmd{
		Path:        "/proc/self/exe",
		Args:        []string{initName, strconv.FormatBool(sampled)},
		Env:         []string{"GOMAXPROCS=2", "GODEBUG=asyncpreemptoff=1"},
		Stderr:      os.Stderr,
		ExtraFiles:  []*os.File{theirs},
		SysProcAttr: attributes,
	}
	if err := cmd.Start(); err != nil {
		_ = unix.Close(pair[0])
		return nil, fmt.Errorf("creating namespaces: %w", err)
	}
	p := &initProcess{cmd: cmd, channel: newChannel(pair[0], 16<<10)}
	if asRoot {
		// A user of its own keeps a box from using up what the kernel rations per user.
		p.uid = nobody
		if hasBoxUIDs() {
			p.uid = firstBoxUID + cmd.Process.Pid
		}
	}
	return p, nil
}

// hasBoxUIDs is false in a container that maps only some thousands of users.
var hasBoxUIDs = sync.OnceValue(func() bool {
	mapping, err := os.ReadFile("/proc/self/uid_map")
	if err != nil {
		return true // a kernel without user namespaces
	}
	for line := range strings.Lines(string(mapping)) {
		var inside, outside, count int64
		if _, err := fmt.Sscan(line, &inside, &outside, &count); err == nil && inside <= firstBoxUID && inside+count > firstBoxUID+maxPID {
			return true
		}
	}
	return false
})

// initError is a failure that the init reported.
type initError struct{ reply }

func (e *initError) Error() string { return "sandbox: " + e.reply.Error }
func (e *initError) Unwrap() error { return e.Errno }

func (e *initError) Is(target error) bool { return target == ErrNotExecutable && e.NotExecutable }

func (p *initProcess) call(r request, fds ...int) ([]int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.channel == nil {
		return nil, errClosed
	}
	if err := p.channel.send(r, fds); err != nil {
		return nil, fmt.Errorf("sandbox: writing to the box's init: %w", err)
	}
	var answer reply
	fds, err := p.channel.receive(&answer)
	if err != nil {
		return nil, fmt.Errorf("sandbox: reading from the box's init: %w", err)
	}
	if answer.Error != "" {
		return nil, &initError{answer}
	}
	return fds, nil
}

// kill ends the init, upon which the kernel ends every process in the box.
func (p *initProcess) kill() {
	_ = p.cmd.Process.Kill()
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = unix.Close(p.channel.fd)
	p.channel = nil
}

func (p *initProcess) wait() { _ = p.cmd.Wait() }
