// Package sandbox: this file only declares the API so that its users compile.
// DELETE IT (git rm) when the implementation lands.
package sandbox

import (
	"context"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"syscall"
	"time"
)

type (
	Options          struct{ Logger *slog.Logger }
	UnavailableError struct{ Reason, Remedy string }
	Sandbox          struct{}
	Box              struct{}
	Process          struct{}
	Mode             struct {
		Name   string
		Weaker []string
	}
	Mount struct{ Host, Inside string }
	Spec  struct {
		Mounts    []Mount
		DiskBytes int64
	}
	Command struct {
		Args, Env     []string
		Stdin, Stdout *os.File
		ExtraFiles    []*os.File
	}
	Limits struct {
		CPU, Wall                            time.Duration
		MemoryBytes, StackBytes, OutputBytes int64
		KeepBytes, Processes                 int
	}
	Limit  int
	Result struct {
		CPU, Wall       time.Duration
		PeakMemoryBytes int64
		Exceeded        Limit
		Ended           bool
		ExitCode        int
		Signal          syscall.Signal
		Stdout, Stderr  []byte
	}
)

const (
	NoLimit Limit = iota
	CPULimit
	WallLimit
	MemoryLimit
	OutputLimit
)

var errNone = &UnavailableError{Reason: "this build has no sandbox", Remedy: "Use a later build."}

func (e *UnavailableError) Error() string                           { return e.Reason }
func Open(context.Context, Options) (*Sandbox, error)               { return nil, errNone }
func (*Sandbox) Mode() Mode                                         { return Mode{} }
func (*Sandbox) Close() error                                       { return errNone }
func (*Sandbox) NewBox(context.Context, Spec) (*Box, error)         { return nil, errNone }
func (*Box) Put(string, io.Reader) error                            { return errNone }
func (*Box) Output() fs.FS                                          { return nil }
func (*Box) Wipe() error                                            { return errNone }
func (*Box) Close() error                                           { return errNone }
func (*Box) Start(context.Context, Command, Limits) (*Process, error) { return nil, errNone }
func (*Box) Run(context.Context, Command, Limits) (Result, error)   { return Result{}, errNone }
func (*Process) Clean() error                                       { return errNone }
func (*Process) Close() error                                       { return errNone }
func (*Process) Watch(context.Context, Limits, <-chan struct{}) (Result, error) {
	return Result{}, errNone
}
