package worker

import (
	"sync"
	"time"

	"gavel/judge"
)

// reportDelay gathers tests into one write. A judging that is shorter writes no progress at all.
const reportDelay = 150 * time.Millisecond

// reporter sends progress in the background, one report at a time.
type reporter struct {
	dirty, stopped chan struct{}

	mu       sync.Mutex
	progress Progress
}

func newReporter(send func(Progress)) *reporter {
	r := &reporter{dirty: make(chan struct{}, 1), stopped: make(chan struct{})}
	go func() {
		for await(r.dirty, r.stopped) && await(time.After(reportDelay), r.stopped) {
			send(r.take())
		}
	}()
	return r
}

func await[T any](signal <-chan T, stopped <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	case <-stopped:
		return false
	}
}

func (r *reporter) stop() { close(r.stopped) }

func (r *reporter) take() Progress {
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-r.dirty:
	default:
	}
	return r.progress
}

// update never blocks on the queue. Change may append to Tests, but not alter them.
func (r *reporter) update(change func(*Progress)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.progress)
	select {
	case r.dirty <- struct{}{}:
	default:
	}
}

func (r *reporter) addTest(test judge.TestOutcome) {
	r.update(func(p *Progress) {
		p.Done++
		p.Tests = append(p.Tests, judge.TestOutcome{Index: test.Index, Verdict: test.Verdict, TimeMS: test.TimeMS, MemoryKB: test.MemoryKB})
	})
}

func (r *reporter) setSteps(done, total int) {
	r.update(func(p *Progress) { p.Done, p.Total = done, total })
}
