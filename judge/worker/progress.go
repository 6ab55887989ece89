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

func (r *reporter) addTest(test judge.TestOutcome, tests []judge.Test) {
	r.update(func(p *Progress) {
		p.Done++
		p.Tests = append(p.Tests, judge.TestOutcome{
			Index: test.Index, Verdict: test.Verdict, TimeMS: test.TimeMS, MemoryKB: test.MemoryKB, Earned: test.Earned, Reported: labelOf(test, tests),
		})
		p.Total = max(p.Total, p.Done) // a grader may report any number
	})
}

// labelOf names a test that has points of its own, for a reader who lacks the list of tests. Others have no label.
func labelOf(outcome judge.TestOutcome, tests []judge.Test) *judge.ReportedTest {
	if outcome.Reported != nil || outcome.Index >= len(tests) || tests[outcome.Index].Points == nil {
		return outcome.Reported
	}
	test := tests[outcome.Index]
	return &judge.ReportedTest{Name: test.Name, Visible: test.Visible, Points: *test.Points}
}

func (r *reporter) setSteps(done, total int) {
	r.update(func(p *Progress) { p.Done, p.Total = done, total })
}
