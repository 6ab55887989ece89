package judge

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"gavel/problems"
)

// timedRunner takes each test's time, on synctest's clock, and fails those whose Expected is false.
func timedRunner(tests []Test, times []int, started func(Test)) runner {
	return func(ctx context.Context, index int) (TestOutcome, error) {
		started(tests[index])
		select {
		case <-time.After(time.Duration(times[index]) * time.Second):
		case <-ctx.Done():
			return TestOutcome{}, ctx.Err()
		}
		if tests[index].Expected == false {
			return TestOutcome{Verdict: WrongAnswer}, nil
		}
		return TestOutcome{Verdict: Accepted}, nil
	}
}

// gradeWithLookahead has the second runner help for a while.
func gradeWithLookahead(task Task, first, second runner, helpFor time.Duration) (Outcome, error) {
	shared := newLookahead(task.Tests)
	helping, stop := context.WithTimeout(context.Background(), helpFor)
	var helper sync.WaitGroup
	defer helper.Wait()
	defer stop()
	helper.Go(func() { shared.help(helping, second) })
	return Grade(task, func(index int) (TestOutcome, error) { return shared.result(context.Background(), first, index) })
}

func TestASecondRunnerChangesNoOutcomeAndShowsNothingAfterAHiddenTest(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		task := Task{RunAll: rapid.Bool().Draw(r, "all")}
		task.Problem.Groups = []problems.Group{{Name: "a", Points: 1}, {Name: "b", Points: 2}}[:rapid.IntRange(0, 2).Draw(r, "groups")]
		task.Tests = rapid.SliceOfN(rapid.Custom(func(r *rapid.T) Test {
			return Test{
				Expected: rapid.IntRange(0, 4).Draw(r, "passes") < 4, Visible: rapid.Bool().Draw(r, "visible"),
				Group: rapid.SampledFrom([]string{"a", "b"}).Draw(r, "group"),
			}
		}), 1, 12).Draw(r, "tests")
		times := rapid.SliceOfN(rapid.IntRange(1, 9), 12, 12).Draw(r, "times")
		helpFor, breaks := rapid.IntRange(0, 60).Draw(r, "help"), rapid.Bool().Draw(r, "breaks")
		want, _ := gradeFailing(task)

		var got Outcome
		var err error
		var hiddenBegun, shownAfterHidden atomic.Bool
		task.Progress = func(result TestOutcome) {
			shownAfterHidden.CompareAndSwap(false, task.Tests[result.Index].Visible && hiddenBegun.Load())
		}
		synctest.Test(t, func(*testing.T) {
			first := timedRunner(task.Tests, times, func(test Test) { hiddenBegun.CompareAndSwap(false, !test.Visible) })
			second := first
			if breaks {
				second = recovering(func(context.Context, int) (TestOutcome, error) { panic("broken") })
			}
			got, err = gradeWithLookahead(task, first, second, time.Duration(helpFor)*time.Second)
		})
		if err != nil || !reflect.DeepEqual(got, want) || shownAfterHidden.Load() {
			r.Fatalf("got %+v, %v; want %+v; shown after a hidden test: %t", got, err, want, shownAfterHidden.Load())
		}
	})
}

func TestTwoRunnersShareTheWorkAndAFailureWaitsForNoLaterTest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		task := Task{Tests: []Test{{}, {}, {}, {}, {Expected: false}, {}}}
		run := timedRunner(task.Tests, []int{1, 1, 1, 1, 1, 100}, func(Test) {})
		began := time.Now()
		if outcome, err := gradeWithLookahead(task, run, run, time.Hour); err != nil || outcome.Passed != 4 || time.Since(began) != 3*time.Second {
			t.Errorf("after %s: %+v, %v", time.Since(began), outcome, err)
		}
	})
}

func TestOnlyAnIdleSlotIsLentAndAJobCallsItIn(t *testing.T) {
	s := slots{total: 2}
	defer s.enter()()
	var ended error
	s.borrow(t.Context(), func(ctx context.Context) {
		s.borrow(ctx, func(context.Context) { t.Error("a third slot was lent") })
		defer s.enter()()
		ended = ctx.Err()
	})
	if !errors.Is(ended, context.Canceled) {
		t.Errorf("the loan went on beside two jobs: %v", ended)
	}
}
