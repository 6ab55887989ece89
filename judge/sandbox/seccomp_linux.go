package sandbox

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// cloneKey lets the init alone use clone3, whose flags a filter cannot read. The init passes it in the four unused
// arguments. Programs can read neither the filter nor the init's memory.
type cloneKey [4]uint32

// installFilter filters the system calls of this thread and of every process that it starts.
func installFilter(sampled bool) (cloneKey, error) {
	var key cloneKey
	if err := binary.Read(rand.Reader, binary.NativeEndian, key[:]); err != nil {
		return key, err
	}
	architecture, known := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if !known {
		return key, fmt.Errorf("there is no system call filter for %s", runtime.GOARCH)
	}
	code := assemble(architecture, filterRules(key, sampled))
	program := unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&program))); errno != 0 { //nolint:gosec // x/sys has no wrapper
		return key, fmt.Errorf("installing the system call filter: %w", errno)
	}
	return key, nil
}

// A rule decides a system call if all its conditions hold. The first rule that decides wins; without one, the call is allowed.
type rule struct {
	call   uint32
	action uint32
	when   []condition
}

// A condition holds if a 32-bit half of an argument, masked, has a value.
type condition struct {
	offset, mask, value uint32
}

// Offsets in the kernel's struct seccomp_data, on a little-endian machine.
const (
	offsetCall         = 0
	offsetArchitecture = 4
	offsetArguments    = 16
)

func masked(argument, mask, value uint32) condition {
	return condition{offsetArguments + 8*argument, mask, value}
}

func equal(argument, value uint32) condition { return masked(argument, ^uint32(0), value) }

func upperHalfZero(argument uint32) condition {
	return condition{offsetArguments + 8*argument + 4, ^uint32(0), 0}
}

func allow(call uint32, when ...condition) rule { return rule{call, unix.SECCOMP_RET_ALLOW, when} }

func refuse(call uint32, errno unix.Errno, when ...condition) rule {
	return rule{call, unix.SECCOMP_RET_ERRNO | uint32(errno), when}
}

// ignore makes a call report success and do nothing.
func ignore(call uint32, when ...condition) rule { return refuse(call, 0, when...) }

func assemble(architecture uint32, rules []rule) []unix.SockFilter {
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(test uint16, value uint32, skip int) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jf: uint8(skip)}
	}
	decide := func(action uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
	}
	code := []unix.SockFilter{
		load(offsetArchitecture),
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: architecture, Jt: 1},
		decide(unix.SECCOMP_RET_KILL_PROCESS),
		load(offsetCall),
		skipUnless(unix.BPF_JGT, lastKnownCall, 1), // x32 calls too
		decide(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)),
	}
	for _, r := range rules {
		var body []unix.SockFilter
		for i, c := range r.when {
			body = append(body,
				load(c.offset),
				unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: c.mask},
				skipUnless(unix.BPF_JEQ, c.value, 3*(len(r.when)-1-i)+1))
		}
		body = append(body, decide(r.action))
		if len(r.when) > 0 {
			body = append(body, load(offsetCall))
		}
		code = append(append(code, skipUnless(unix.BPF_JEQ, r.call, len(body))), body...)
	}
	return append(code, decide(unix.SECCOMP_RET_ALLOW))
}
