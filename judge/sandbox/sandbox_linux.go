package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
)

// Sandbox makes boxes. It is safe for concurrent use.
type Sandbox struct {
	mode    Mode
	cgroups *cgroupTree // nil where none can be had

	background sync.WaitGroup
	mu         sync.Mutex
	spare      *Box // started ahead, waiting for its Spec
	warming    bool
	boxes      map[*Box]struct{}
	closed     bool
}

var errClosed = errors.New("sandbox: already closed")

// Open finds the best mode that works on this machine, by running a program in it, and removes what dead
// Gavels left behind. Its error is an *UnavailableError, unless ctx has ended.
func Open(ctx context.Context, options Options) (*Sandbox, error) {
	logger := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	cgroups, whyNot := openCgroupTree()
	if whyNot == nil {
		s, err := openWith(ctx, logger, cgroups, nil)
		if err == nil {
			return s, nil
		}
		whyNot = err
	}
	s, err := openWith(ctx, logger, nil, whyNot)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), error(unavailable(err)))
	}
	return s, nil
}

func openWith(ctx context.Context, logger *slog.Logger, cgroups *cgroupTree, whyNoCgroups error) (*Sandbox, error) {
	s := &Sandbox{mode: describeMode(cgroups, whyNoCgroups), cgroups: cgroups, boxes: map[*Box]struct{}{}}
	if err := s.probe(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	logger.DebugContext(ctx, "sandbox opened", "mode", s.mode.Name, "weaker", s.mode.Weaker)
	return s, nil
}

func (s *Sandbox) probe(ctx context.Context) error {
	box, err := s.NewBox(ctx, Spec{})
	if err != nil {
		return err
	}
	result, err := box.Run(ctx, Command{Args: []string{"/bin/true"}}, Limits{KeepBytes: 200})
	if err == nil && (result.ExitCode != 0 || result.Exceeded != NoLimit) {
		err = fmt.Errorf("/bin/true ended with code %d, signal %d and %s: %s", result.ExitCode, result.Signal, result.Exceeded, result.Stderr)
	}
	return errors.Join(err, box.Close())
}

// Mode says how programs are confined.
func (s *Sandbox) Mode() Mode { return s.mode }

// NewBox returns an empty box, to be used for one submission and closed.
func (s *Sandbox) NewBox(ctx context.Context, spec Spec) (*Box, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	spec, err := spec.resolved()
	if err != nil {
		return nil, err
	}
	defer s.warmSpare()
	s.mu.Lock()
	box := s.spare
	s.spare = nil
	s.mu.Unlock()
	// A spare may have been killed while it waited, so its failure is not final.
	if box != nil {
		if box.furnish(spec) == nil {
			return box, nil
		}
		_ = box.Close()
	}
	if box, err = s.launchBox(); err != nil {
		return nil, err
	}
	if err := box.furnish(spec); err != nil {
		return nil, errors.Join(err, box.Close())
	}
	return box, nil
}

func (s *Sandbox) launchBox() (*Box, error) {
	first, err := launchInit(os.Geteuid() == 0, s.cgroups == nil)
	if err != nil {
		return nil, err
	}
	box := &Box{sandbox: s, init: first}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		first.kill()
		first.wait()
		return nil, errClosed
	}
	s.boxes[box] = struct{}{}
	return box, nil
}

func (s *Sandbox) warmSpare() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || s.warming || s.spare != nil {
		return
	}
	s.warming = true
	s.background.Go(func() {
		box, _ := s.launchBox() // NewBox meets the same error, and reports it
		s.mu.Lock()
		defer s.mu.Unlock()
		s.spare, s.warming = box, false
	})
}

// forget lets a closed box's namespaces be torn down, which takes milliseconds, while the caller goes on.
func (s *Sandbox) forget(box *Box) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.boxes, box)
	s.background.Go(box.init.wait)
}

// Close ends every box and removes the sandbox's cgroups.
func (s *Sandbox) Close() error {
	s.mu.Lock()
	if s.closed {
		s.mu.Unlock()
		return nil
	}
	s.closed = true
	var boxes []*Box
	for box := range s.boxes {
		boxes = append(boxes, box)
	}
	s.mu.Unlock()
	var err error
	for _, box := range boxes {
		err = errors.Join(err, box.Close())
	}
	s.background.Wait()
	if s.cgroups != nil {
		err = errors.Join(err, s.cgroups.close())
	}
	return err
}
