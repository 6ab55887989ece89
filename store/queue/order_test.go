package queue_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
)

func TestOwnersTakeTurnsAndLiveWorkGoesFirst(t *testing.T) {
	s := newFixture(t)
	s.submit("rejudge", store.Routing{Priority: store.Background})
	flood := store.Routing{Owner: s.user()}
	var senders sync.WaitGroup
	for range 50 {
		senders.Go(func() { s.submit("flood", flood) })
	}
	senders.Wait()
	if pending, err := s.db.GetPending(t.Context(), s.submit("ada", store.Routing{})); pending.Position != 2 {
		t.Errorf("behind fifty of one owner: %+v, %v", pending, err)
	}

	_, machine := s.startWorker(worker.Config{Slots: 1}, "python")
	var order []string
	for range 10 {
		order = append(order, machine.accept(t))
	}
	// One who comes late with many shares the turns, and gets none for the time before.
	running, grace := receive(t, machine.calls), store.Routing{Owner: s.user()}
	for range 3 {
		s.submit("grace", grace)
	}
	running.end <- nil
	for range 44 {
		order = append(order, machine.accept(t))
	}
	flooding := func(n int) []string { return slices.Repeat([]string{"flood"}, n) }
	want := slices.Concat([]string{"flood", "ada"}, flooding(8), slices.Repeat([]string{"grace", "flood"}, 3), flooding(37), []string{"rejudge"})
	if !slices.Equal(order, want) {
		t.Errorf("got  %v\nwant %v", order, want)
	}
}

func TestAWorkerTakesOnlyJobsInItsLanguages(t *testing.T) {
	s := newFixture(t)
	s.submit("rust", store.Routing{Languages: []string{"rust"}})
	both := s.submit("both", store.Routing{Languages: []string{"python", "c"}})
	s.submit("python", store.Routing{})
	_, machine := s.startWorker(worker.Config{Slots: 1}, "python")
	if got := machine.accept(t); got != "python" {
		t.Fatalf("with Python it took %s", got)
	}
	machine.learn("c")
	if got := machine.accept(t); got != "both" {
		t.Fatalf("with Python and C it took %s", got)
	}
	s.wantVerdict(both, judge.Accepted, 1)
	if s.count("judgings WHERE status = 'queued' AND attempt = 0") != 1 {
		t.Error("the Rust job was touched")
	}
}

func TestProgressIsGatheredAndHoldsNoOutput(t *testing.T) {
	s := newFixture(t)
	id := s.submit("a", store.Routing{})
	_, machine := s.startWorker(worker.Config{}, "python")
	running := receive(t, machine.calls)
	changed, cancel := s.hub.Subscribe(id)
	defer cancel()
	for i := range 500 {
		running.Progress(judge.TestOutcome{Index: i, Verdict: judge.Accepted, Stdout: []byte("secret"), Stderr: []byte("secret"), Actual: []byte("1")})
	}
	var pending store.Pending
	for pending.Done < 500 {
		receive(t, changed)
		var err error
		pending, err = s.db.GetPending(t.Context(), id)
		must(t, err)
	}
	running.end <- nil
	if last := pending.Tests[499]; last.Stdout != nil || last.Stderr != nil || last.Actual != nil || last.Verdict != judge.Accepted {
		t.Errorf("got %+v", last)
	}
	if writes := s.count("events WHERE kind = 'progress'"); writes > 10 {
		t.Errorf("%d writes for a burst of tests", writes)
	}
}

func TestTheHubWakesItsWaitersAfterLosingItsConnection(t *testing.T) {
	s := newFixture(t)
	changed, cancel := s.hub.Subscribe(uuid.Max)
	defer cancel()
	receive(t, changed) // on connecting
	s.exec("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN gavel_change'")
	receive(t, changed)
	s.exec("SELECT pg_notify('gavel_change', $1)", uuid.Max.String())
	receive(t, changed)
	s.db.Close()
	receive(t, s.hub.Closed())
}
