package sandbox

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// lastKnownCall is the newest call that these rules have considered. Later ones fail as they do on an older kernel.
const lastKnownCall = unix.SYS_FUTEX_WAITV

var forbiddenCalls = []uint32{
	// Namespaces and mounts.
	unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_UMOUNT2, unix.SYS_PIVOT_ROOT, unix.SYS_CHROOT,
	unix.SYS_OPEN_TREE, unix.SYS_MOVE_MOUNT, unix.SYS_FSOPEN, unix.SYS_FSCONFIG, unix.SYS_FSMOUNT, unix.SYS_FSPICK,
	unix.SYS_MOUNT_SETATTR, unix.SYS_NAME_TO_HANDLE_AT, unix.SYS_OPEN_BY_HANDLE_AT,
	// Other processes' insides.
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PROCESS_MADVISE, unix.SYS_PIDFD_GETFD, unix.SYS_KCMP,
	// State that outlives a process.
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL, unix.SYS_SHMGET, unix.SYS_SEMGET, unix.SYS_MSGGET, unix.SYS_MQ_OPEN,
	// Watching files that boxes share.
	unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_INIT,
	// Slowing the init, or passing a sleep off as a wait for the CPU.
	unix.SYS_SETPRIORITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR, unix.SYS_SCHED_SETAFFINITY, unix.SYS_IOPRIO_SET,
	// Large parts of the kernel that no solution needs.
	unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_SYSLOG, unix.SYS_QUOTACTL, unix.SYS_QUOTACTL_FD,
	unix.SYS_MIGRATE_PAGES, unix.SYS_MOVE_PAGES, unix.SYS_SYNC, unix.SYS_SYNCFS,
}

// absentCalls fail in the way that makes libraries fall back to something plainer.
var absentCalls = []uint32{
	unix.SYS_CLONE3, unix.SYS_IO_URING_SETUP, unix.SYS_IO_URING_ENTER, unix.SYS_IO_URING_REGISTER, unix.SYS_IO_SETUP,
	unix.SYS_VMSPLICE, memfdSecret,
}

const (
	memfdSecret = 447 // on every architecture; x/sys names it only on some
	modifyLDT   = 154 // on amd64

	namespaceFlags = unix.CLONE_NEWNS | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
		unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP
)

func filterRules(key cloneKey, sampled bool) []rule {
	rules := []rule{
		allow(unix.SYS_CLONE3, equal(2, key[0]), equal(3, key[1]), equal(4, key[2]), equal(5, key[3])),
		allow(unix.SYS_CLONE, masked(0, namespaceFlags, 0)),
		refuse(unix.SYS_CLONE, unix.EPERM),

		// A connected pair is the only socket: any other could reach a host socket that lies in a mounted folder.
		refuse(unix.SYS_SOCKET, unix.EAFNOSUPPORT),
		allow(unix.SYS_SOCKETPAIR, equal(0, unix.AF_UNIX), masked(1, 0xf, unix.SOCK_STREAM)),
		allow(unix.SYS_SOCKETPAIR, equal(0, unix.AF_UNIX), masked(1, 0xf, unix.SOCK_SEQPACKET)),
		refuse(unix.SYS_SOCKETPAIR, unix.EAFNOSUPPORT),

		allow(unix.SYS_PRLIMIT64, equal(0, 0)),
		refuse(unix.SYS_PRLIMIT64, unix.EPERM),

		// A lock on a shared file would be a signal to other boxes, or stall them. Tools fail if locks are refused.
		ignore(unix.SYS_FLOCK),
		ignore(unix.SYS_FCNTL, equal(1, unix.F_SETLK)),
		ignore(unix.SYS_FCNTL, equal(1, unix.F_SETLKW)),
		ignore(unix.SYS_FCNTL, equal(1, unix.F_OFD_SETLK)),
		ignore(unix.SYS_FCNTL, equal(1, unix.F_OFD_SETLKW)),
		refuse(unix.SYS_FCNTL, unix.EPERM, equal(1, unix.F_SETLEASE)),
		refuse(unix.SYS_FCNTL, unix.EPERM, equal(1, unix.F_NOTIFY)),

		// Attributes on /tmp itself would survive a wipe, and so would a flag that makes a file immutable.
		refuse(unix.SYS_SETXATTR, unix.EOPNOTSUPP),
		refuse(unix.SYS_LSETXATTR, unix.EOPNOTSUPP),
		refuse(unix.SYS_FSETXATTR, unix.EOPNOTSUPP),
		refuse(unix.SYS_IOCTL, unix.ENOTTY, equal(1, unix.FS_IOC_SETFLAGS)),
	}
	for _, call := range forbiddenCalls {
		rules = append(rules, refuse(call, unix.EPERM))
	}
	for _, call := range absentCalls {
		rules = append(rules, refuse(call, unix.ENOSYS))
	}
	if runtime.GOARCH == "amd64" {
		rules = append(rules, refuse(modifyLDT, unix.EPERM))
	}
	if sampled {
		const sharedAnonymous = unix.MAP_SHARED | unix.MAP_ANONYMOUS
		rules = append(rules,
			// Such memory can be held without being mapped, where no sample sees it.
			refuse(unix.SYS_MEMFD_CREATE, unix.ENOSYS),
			refuse(unix.SYS_MMAP, unix.EPERM, masked(3, sharedAnonymous, sharedAnonymous)),
			refuse(unix.SYS_FCNTL, unix.EPERM, equal(1, unix.F_SETPIPE_SZ)),
			// The kernel forgets the CPU time of children whose parent ignores SIGCHLD.
			allow(unix.SYS_RT_SIGACTION, equal(1, 0), upperHalfZero(1)),
			ignore(unix.SYS_RT_SIGACTION, equal(0, uint32(unix.SIGCHLD))),
		)
	}
	return rules
}
