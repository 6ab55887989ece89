package judge

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// warmingDelay lets the verdict be stored first, and a waiting job take the slot.
const warmingDelay = 30 * time.Millisecond

// shareTests returns what runs the task's tests, in two boxes for as long as a slot is idle. Call stop before closing the program.
func (m *Machine) shareTests(ctx context.Context, task Task, program Program) (run func(int) (TestOutcome, error), stop func()) {
	runnerOf := func(p Program) runner {
		return func(ctx context.Context, index int) (TestOutcome, error) {
			return p.Test(ctx, task.Tests[index])
		}
	}
	shared := newLookahead(task.Tests)
	helping, stopHelping := context.WithCancel(ctx)
	var helper sync.WaitGroup
	// A LoadedProblem is safe for two runners only where it has no programs of its own to run.
	if original, ok := program.(Copier); ok && len(task.Tests) > 1 && len(LanguagesToJudge(task.Problem)) == 0 {
		helper.Go(func() {
			m.slots.borrow(helping, func(ctx context.Context) {
				// Without a copy, the first runner does it all.
				if second, err := original.Copy(ctx); err == nil {
					defer second.Close()
					shared.help(ctx, recovering(runnerOf(second)))
				}
			})
		})
	}
	run = func(index int) (TestOutcome, error) { return shared.result(ctx, runnerOf(program), index) }
	return run, func() {
		stopHelping()
		helper.Wait()
	}
}

// recovering turns a panic into an error, so that the first runner meets it again where the caller can recover.
func recovering(run runner) runner {
	return func(ctx context.Context, index int) (_ TestOutcome, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v", cause)
			}
		}()
		return run(ctx, index)
	}
}

// warmLater starts a language's runtimes for its next submission, if a slot is idle by then.
func (m *Machine) warmLater(languageID string) {
	m.preparing.Go(func() {
		select {
		case <-m.background.Done():
		case <-time.After(warmingDelay):
			m.slots.borrow(m.background, func(ctx context.Context) {
				if installation, err := m.installation(ctx, languageID); err == nil {
					installation.Warm(ctx)
				}
			})
		}
	})
}
