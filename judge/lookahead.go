package judge

import (
	"context"
	"sync"
)

// runner runs a test, by its index, on one copy of a program.
type runner func(ctx context.Context, index int) (TestOutcome, error)

// lookahead lets a second copy of a program run tests ahead of the grader, which still asks for them one by one and
// so comes to the same outcome. What is run and never asked for is dropped.
//
// No hidden test starts until the grader asks for one. By then it has every visible result that it will ever show.
type lookahead struct {
	tests []Test
	order []int // indexes into tests
	place []int // the inverse of order

	mu       sync.Mutex
	changed  *sync.Cond
	wanted   int        // the place that the grader last asked for
	attempts []*attempt // by place; nil until a runner takes it
}

type attempt struct {
	cancel  context.CancelFunc
	done    bool
	outcome TestOutcome
	err     error
}

func (a *attempt) failed() bool { return a.done && (a.err != nil || a.outcome.Verdict != Accepted) }

func newLookahead(tests []Test) *lookahead {
	l := &lookahead{tests: tests, order: VisibleFirst(tests), place: make([]int, len(tests)), attempts: make([]*attempt, len(tests))}
	l.changed = sync.NewCond(&l.mu)
	for place, index := range l.order {
		l.place[index] = place
	}
	return l
}

// result returns a test's outcome. The first runner runs it, or later ones while the second runner has it.
func (l *lookahead) result(ctx context.Context, first runner, index int) (TestOutcome, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.wanted = l.place[index]
	l.changed.Broadcast()
	for {
		if a := l.attempts[l.wanted]; a != nil && a.done {
			return a.outcome, a.err
		}
		if err := ctx.Err(); err != nil {
			return TestOutcome{}, err
		}
		l.step(ctx, first, true)
	}
}

// help runs tests in the second runner until ctx ends, or the runner meets an error. The first runner makes that test good.
func (l *lookahead) help(ctx context.Context, second runner) {
	defer context.AfterFunc(ctx, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.changed.Broadcast()
	})()
	l.mu.Lock()
	defer l.mu.Unlock()
	for sound := true; sound && ctx.Err() == nil; {
		sound = l.step(ctx, second, false)
	}
}

// step runs the next test, or waits for a change if there is none. It reports whether the runner is sound. It needs the lock.
func (l *lookahead) step(ctx context.Context, run runner, keepErrors bool) bool {
	place, found := l.next()
	if !found {
		l.changed.Wait()
		return true
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &attempt{cancel: cancel}
	l.attempts[place] = a
	outcome, err := l.unlocked(ctx, run, l.order[place])
	defer l.changed.Broadcast()
	if cutShort := ctx.Err() != nil; cutShort || err != nil && !keepErrors {
		l.attempts[place] = nil
		return cutShort
	}
	a.done, a.outcome, a.err = true, outcome, err
	if a.failed() && place >= l.wanted {
		// The grader may well stop here, and should not wait for a later test to learn of it.
		for _, later := range l.attempts[place+1:] {
			if later != nil {
				later.cancel()
			}
		}
	}
	return true
}

func (l *lookahead) unlocked(ctx context.Context, run runner, index int) (TestOutcome, error) {
	l.mu.Unlock()
	defer l.mu.Lock()
	return run(ctx, index)
}

// next finds the first test that no runner has, short of a failure and of the step from visible tests to hidden ones.
func (l *lookahead) next() (place int, found bool) {
	visible := l.tests[l.order[l.wanted]].Visible
	for place = l.wanted; place < len(l.order) && l.tests[l.order[place]].Visible == visible; place++ {
		if a := l.attempts[place]; a == nil || a.failed() {
			return place, a == nil
		}
	}
	return 0, false
}
