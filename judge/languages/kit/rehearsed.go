package kit

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"gavel/judge/sandbox"
)

// Rehearser is a Toolchain whose compiler is slow to start, and can do so before there is a source.
type Rehearser interface {
	// Rehearsal is a command that warms the compiler up, reads a request's words from standard input, each ended
	// by a NUL, and compiles once. It exits with 1 only to reject the source.
	Rehearsal() []string
}

// rehearsed is a compiler that awaits its request.
type rehearsed struct {
	process *sandbox.Process
	request *os.File
}

// Rehearse starts a Rehearser's command. The workshop's next command must be RunRehearsed.
func (w *Workshop) Rehearse(ctx context.Context, command []string) error {
	stdin, request, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	process, err := w.Box.Start(ctx, sandbox.Command{Args: command, Env: BaseEnv, Stdin: stdin}, w.Limits)
	if err != nil {
		return errors.Join(err, request.Close())
	}
	w.rehearsed = &rehearsed{process: process, request: request}
	return nil
}

// RunRehearsed is Run for the command followed by the request, but gives the request to a waiting compiler if there is one.
func (w *Workshop) RunRehearsed(ctx context.Context, command, request []string) ([]byte, error) {
	if waiting := w.rehearsed; waiting != nil {
		w.rehearsed = nil
		sent := make(chan error, 1)
		go func() {
			defer waiting.request.Close()
			_, err := io.WriteString(waiting.request, strings.Join(request, "\x00")+"\x00")
			sent <- err
		}()
		result, err := waiting.process.Watch(ctx, w.Limits, nil)
		if err = errors.Join(err, waiting.process.Close()); err != nil {
			return nil, err
		}
		// Any other end may have come while it waited, and says nothing of the source.
		if <-sent == nil && (result.ExitCode == 0 || result.ExitCode == 1 || result.Exceeded == sandbox.CPULimit) {
			return w.conclude(result)
		}
	}
	return w.Run(ctx, nil, slices.Concat(command, request)...)
}
