package queue_test

import (
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
)

func TestALastAttemptRunsAlone(t *testing.T) {
	s := newFixture(t)
	for _, source := range []string{"a", "b", "c"} {
		s.submit(source, store.Routing{})
	}
	s.exec("UPDATE work SET failures = 2")
	_, machine := s.startWorker(worker.Config{Slots: 3}, "python")
	for range 3 {
		running := receive(t, machine.calls)
		// Were the worker to die now, all that is leased would be given up.
		select {
		case other := <-machine.calls:
			t.Fatalf("%s runs beside %s", other.Code.Source(), running.Code.Source())
		case <-time.After(shortLease / 2):
		}
		if leased := s.count("work WHERE lease_until IS NOT NULL"); leased != 1 {
			t.Errorf("%d jobs are leased", leased)
		}
		running.end <- nil
	}
}

// hangingError stops the worker that reads it.
type hangingError struct {
	reached chan bool
	until   <-chan struct{}
}

func (f hangingError) Error() string {
	f.reached <- true
	<-f.until
	return "late"
}

func TestAWorkerThatHangsInATransactionLosesItsJob(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	s.exec("UPDATE work SET failures = 2") // Only the last attempt's fault is read.
	ticket, fault := s.claimAndVanish(), hangingError{make(chan bool), t.Context().Done()}
	go func() { _ = s.queue.Release(t.Context(), ticket, fault) }()
	receive(t, fault.reached)
	s.wantRecovered(0)
	s.startWorker(worker.Config{Lease: shortLease}, "c")
	s.wantVerdict(id, judge.JudgeError, 1)
}

func TestAClaimWhoseAnswerWasLostCanBeRepeated(t *testing.T) {
	s := newFixture(t)
	first := s.submit("a", store.Routing{})
	s.submit("b", store.Routing{})
	job, err := s.queue.Claim(t.Context(), s.claim(time.Minute), python, time.Minute)
	if leased := s.count("work WHERE lease_until IS NOT NULL"); err != nil || job.ID != first || leased != 1 {
		t.Errorf("got %s (%v) with %d leased, want only %s", job.ID, err, leased, first)
	}
}
