package judge

import (
	"context"
	"slices"
	"sync"
)

// slots counts the jobs under way, and lends the room that they leave. A loan never delays a job.
type slots struct {
	total int

	mu    sync.Mutex
	jobs  int
	loans []*context.CancelFunc
}

// Occupy counts work that loads no problem as a job, until leave is called.
func (m *Machine) Occupy() (leave func()) { return m.slots.enter() }

// enter counts a job until leave is first called, and calls in a loan if the job needs its slot.
func (s *slots) enter() (leave func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs++; len(s.loans) > 0 && s.jobs+len(s.loans) > s.total {
		(*s.loans[0])()
		s.loans = s.loans[1:]
	}
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.jobs--
	})
}

// borrow does work in an idle slot, if there is one. Its context ends when a job needs the slot.
func (s *slots) borrow(ctx context.Context, work func(context.Context)) {
	ctx, callIn := context.WithCancel(ctx)
	defer callIn()
	s.mu.Lock()
	if s.jobs+len(s.loans) >= s.total {
		s.mu.Unlock()
		return
	}
	s.loans = append(s.loans, &callIn)
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.loans = slices.DeleteFunc(s.loans, func(loan *context.CancelFunc) bool { return loan == &callIn })
	}()
	work(ctx)
}
