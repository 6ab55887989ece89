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
func (m *Machine) shareTests(ctx context.Context, task Task, examiner *Examiner, program runnable) (run func(int) (TestOutcome, error), stop func()) {
	laneOf := func(p runnable) lane {
		return func(ctx context.Context, index int) (TestOutcome, error) {
			return examiner.test(ctx, p, task.Tests[index])
		}
	}
	shared := newLanes(task.Tests)
	helping, stopHelping := context.WithCancel(ctx)
	var helper sync.WaitGroup
	// An Examiner is safe for two lanes only where it has no programs of its own to run.
	if len(task.Tests) > 1 && len(LanguagesToJudge(task.Problem)) == 0 {
		helper.Go(func() {
			m.slots.borrow(helping, func(ctx context.Context) {
				// Without a twin, the first lane does it all.
				if twin, err := program.twin(ctx); err == nil {
					defer twin.Close()
					shared.help(ctx, recovering(laneOf(twin)))
				}
			})
		})
	}
	run = func(index int) (TestOutcome, error) { return shared.result(ctx, laneOf(program), index) }
	return run, func() {
		stopHelping()
		helper.Wait()
	}
}

// recovering turns a panic into an error, so that the first lane meets it again where the caller can recover.
func recovering(run lane) lane {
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
