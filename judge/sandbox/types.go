// Package sandbox runs untrusted programs in confinement and reports what they used. It knows no verdicts.
//
// Nothing that a program does makes a call here return an error: an error is the judge's own fault.
// docs/sandbox.md describes the confinement.
package sandbox

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"os"
	"syscall"
	"time"
)

// Options configures Open.
type Options struct {
	Logger *slog.Logger // nil logs nothing
}

// Mode says how programs are confined on this machine.
type Mode struct {
	Name   string
	Weaker []string // a sentence for each guarantee that is weaker than in the best mode
}

// UnavailableError says why this machine has no safe sandbox, and what would give it one.
type UnavailableError struct {
	Reason, Remedy string
}

func (e *UnavailableError) Error() string { return e.Reason + " " + e.Remedy }

// ErrNotExecutable is in Start's error if the kernel would not load the command's file, for what that file holds or lacks.
var ErrNotExecutable = errors.New("not a program that can be loaded")

// Mount shows a host file or folder in a box, read-only. It must itself be readable by everyone; the
// folders above it need not be. Inside must not lie under /tmp, /box, /proc or /dev.
type Mount struct {
	Host, Inside string
}

// Spec describes a box.
type Spec struct {
	Mounts    []Mount
	DiskBytes int64 // the size of /tmp; 64 MiB if zero
	// Links maps a new top-level path, such as /autograder, to the path in the box for which it is a symbolic link.
	Links map[string]string
}

// Command is a program to run in a box. The caller keeps its files, and may close them once Start has returned.
//
// The program may be able to open its files anew for writing, so none may be shared with another submission.
// It can open Stdin as /dev/stdin if that is a pipe, a file without a name, or readable by everyone.
type Command struct {
	Args       []string // Args[0] is an absolute path inside the box
	Env        []string
	Stdin      *os.File   // nil is empty
	Stdout     *os.File   // nil is captured; otherwise it does not count towards OutputBytes
	ExtraFiles []*os.File // descriptors 3 and up

	// Forward is given the captured standard output as it comes, up to OutputBytes. Its errors are its own to remember.
	Forward io.Writer
	// StdoutClosed is called if every process has closed the captured standard output while it was watched.
	StdoutClosed func()
	MergeStderr  bool // standard error is standard output

	// Typist, if set, takes Stdin's place. Whenever the program waits for input during the first Watch, and Forward has all
	// that it printed, Typist returns what it reads next. Nothing ends the input. It never runs beside Forward.
	Typist func() []byte
}

// Limits bounds a process tree. A zero field takes the default given beside it; nothing is unlimited.
type Limits struct {
	CPU         time.Duration // user and system time of all processes; 1 minute
	Wall        time.Duration // not counting waits for a busy CPU; 2 minutes
	MemoryBytes int64         // of all processes, with the files they write; 1 GiB
	StackBytes  int64         // 8 MiB, which the program may raise
	OutputBytes int64         // stdout and stderr together; 64 MiB
	KeepBytes   int           // how much of each stream is returned: its start, and of stderr also its end; none
	Processes   int           // processes and threads; 64
	FileBytes   int64         // of one file, past which a program gets SIGXFSZ; more than /tmp holds

	// Warn sends SIGXCPU to a tree that has passed CPU or Wall, and leaves it a moment to write what it holds.
	Warn     bool
	Overtime Overtime
}

// Overtime lets a tree that has passed its CPU limit run on, to see whether it runs out of memory. A garbage collector
// spends seconds on a heap that is filling up, which would hide the cause. The tree has passed a limit either way.
type Overtime struct {
	CPU       time.Duration // at most; none
	FromBytes int64         // a tree that holds less gets none
	FullBytes int64         // one that holds less gets it only while its memory grows quickly
}

// WithDefaults fills the zero fields in.
func (l Limits) WithDefaults() Limits {
	l.CPU = cmp.Or(l.CPU, time.Minute)
	l.Wall = cmp.Or(l.Wall, 2*time.Minute)
	l.MemoryBytes = cmp.Or(l.MemoryBytes, 1<<30)
	l.StackBytes = cmp.Or(l.StackBytes, 8<<20)
	l.OutputBytes = cmp.Or(l.OutputBytes, 64<<20)
	l.Processes = cmp.Or(l.Processes, 64)
	return l
}

// Limit names a limit that was passed.
type Limit int

// The limits that end a run. At the limits on processes and disk, the program's own calls fail instead.
const (
	NoLimit Limit = iota
	CPULimit
	WallLimit
	MemoryLimit
	OutputLimit
)

func (l Limit) String() string {
	return [...]string{"no limit", "CPU limit", "wall limit", "memory limit", "output limit"}[l]
}

// Result is what a process tree did in one measured stretch.
type Result struct {
	CPU, Wall       time.Duration
	PeakMemoryBytes int64
	Exceeded        Limit
	Ended           bool // the first process has ended, and all others with it
	EndedAt         time.Time
	ExitCode        int            // -1 if a signal ended it
	Signal          syscall.Signal // 0 unless a signal ended it
	Stdout, Stderr  []byte
}
