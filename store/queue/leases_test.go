package queue_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/store/storetest"
)

// claimAndVanish takes the next job under a lease that has already run out.
func (s *fixture) claimAndVanish() worker.Ticket {
	s.t.Helper()
	return s.claim(-time.Second)
}

func (s *fixture) wantRecovered(want int) {
	s.t.Helper()
	if got, err := s.queue.Recover(s.t.Context()); got != want || err != nil {
		s.t.Fatalf("recovered %d, %v; want %d", got, err, want)
	}
}

func TestAnOvertakenAttemptWritesNothing(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	id := s.submit("a", store.Routing{})
	stale := s.claimAndVanish()
	version, err := s.queue.Version(ctx, worker.VersionID{Problem: s.problem, Number: 1})
	must(t, err)
	_, machine := s.startWorker(worker.Config{Lease: shortLease}, "python")
	second := receive(t, machine.calls)

	meddle := func() {
		for i, err := range []error{
			s.queue.FinishJudging(ctx, stale, version, outcome(judge.WrongAnswer)),
			s.queue.FinishTask(ctx, stale, nil), s.queue.Release(ctx, stale, errors.New("late")),
		} {
			if !errors.Is(err, worker.ErrLost) {
				t.Errorf("stale write %d: %v", i, err)
			}
		}
		must(t, s.queue.Report(ctx, stale, worker.Progress{Done: 99}))
		if kept, err := s.queue.Heartbeat(ctx, worker.Status{}, []worker.Ticket{stale}, time.Minute); len(kept) > 0 || err != nil {
			t.Errorf("a stale lease was renewed: %v, %v", kept, err)
		}
	}
	meddle()
	second.end <- nil
	s.history(id, "verdict")
	meddle()
	s.wantVerdict(id, judge.Accepted, 2)
	if s.count("test_results") != 1 || s.count("events WHERE done = 99") != 0 || s.count("work") != 0 {
		t.Error("the stale attempt left rows behind")
	}
}

func TestAWorkerAbandonsWhatItHasLost(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	_, machine := s.startWorker(worker.Config{Lease: shortLease, Slots: 1}, "python")
	first := receive(t, machine.calls)
	must(t, s.db.RequeueWork(t.Context(), store.RequeueWorkParams{ID: id}))
	receive(t, first.abandoned)
	machine.accept(t)
	s.wantVerdict(id, judge.Accepted, 2)
}

func TestThreeLostAttemptsGiveJudgeError(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	for range 3 {
		s.claimAndVanish()
		s.wantRecovered(1)
	}
	s.wantVerdict(id, judge.JudgeError, 3)
	s.wantRecovered(0)
}

func TestThreeFailedAttemptsGiveJudgeErrorWithTheCause(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	_, machine := s.startWorker(worker.Config{}, "python")
	for range 3 {
		receive(t, machine.calls).end <- errors.New("disk \x00\xfe full")
	}
	s.wantVerdict(id, judge.JudgeError, 3)
	if s.count("judgings WHERE fault LIKE 'disk % full'") != 1 {
		t.Error("the cause was not kept")
	}
}

func TestStopFinishesWhatIsUnderWayAndTakesNoMore(t *testing.T) {
	s := newFixture(t)
	first, second := s.submit("a", store.Routing{}), s.submit("b", store.Routing{})
	w, machine := s.startWorker(worker.Config{Slots: 1}, "python")
	running := receive(t, machine.calls)
	stopped := make(chan bool)
	go func() { w.Stop(); close(stopped) }()
	s.history(first, "progress")
	running.end <- nil
	receive(t, stopped)
	s.wantVerdict(first, judge.Accepted, 1)
	if pending, err := s.db.GetPending(t.Context(), second); pending.Position != 1 || err != nil {
		t.Errorf("the second submission: %+v, %v", pending, err)
	}
	if workers, err := s.db.RecentWorkers(t.Context()); len(workers) != 1 || workers[0].Live {
		t.Errorf("after its stop: %+v, %v", workers, err)
	}
}

func TestADrainThatRunsOutCostsNoAttempt(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	for range 3 {
		w, machine := s.startWorker(worker.Config{Drain: time.Millisecond, Slots: 1}, "python")
		receive(t, machine.calls)
		w.Stop()
	}
	_, machine := s.startWorker(worker.Config{}, "python")
	machine.accept(t)
	s.wantVerdict(id, judge.Accepted, 4)
}

func TestAnOutageLongerThanTheLeaseCostsNoAttempt(t *testing.T) {
	const lease = time.Second
	s := newFixture(t)
	ending, lasting := s.submit("a", store.Routing{}), s.submit("b", store.Routing{})
	_, machine := s.startWorker(worker.Config{Lease: lease, Slots: 2}, "python")
	calls := map[string]call{}
	for range 2 {
		c := receive(t, machine.calls)
		calls[c.Code.Source()] = c
	}
	s.startWorker(worker.Config{Lease: lease}, "c") // which would recover them

	address, err := url.Parse(s.url)
	must(t, err)
	outside, err := pgx.Connect(t.Context(), storetest.EmptyURL(t))
	must(t, err)
	defer outside.Close(t.Context())
	name := strings.TrimPrefix(address.Path, "/")
	run := func(statement string) {
		_, err := outside.Exec(t.Context(), strings.ReplaceAll(statement, "NAME", name))
		must(t, err)
	}
	run("ALTER DATABASE NAME ALLOW_CONNECTIONS false")
	run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'NAME'")
	s.sql.Reset()
	calls["a"].end <- nil
	time.Sleep(2 * lease) // the outage itself
	run("ALTER DATABASE NAME ALLOW_CONNECTIONS true")
	s.wantVerdict(ending, judge.Accepted, 1)

	// Once an abandoned job has been recovered, the workers have looked at every lease.
	s.exec("UPDATE work SET failures = 2")
	orphan := s.submit("c", store.Routing{Languages: []string{"rust"}})
	s.exec("UPDATE work SET failures = 2, lease_until = now() WHERE id = $1", orphan)
	s.history(orphan, "verdict")
	calls["b"].end <- nil
	s.wantVerdict(lasting, judge.Accepted, 1)
}
