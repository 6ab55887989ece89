package queue_test

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/store"
	"gavel/store/queue"
	"gavel/store/storetest"
)

const (
	shortLease = 500 * time.Millisecond
	patience   = 30 * time.Second // only a failing test waits this long
)

var python = []string{"python"}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func receive[T any](t testing.TB, from <-chan T) T {
	t.Helper()
	select {
	case item := <-from:
		return item
	case <-time.After(patience):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

// fixture is a database with one problem of one test.
type fixture struct {
	t       testing.TB
	url     string
	sql     *pgxpool.Pool
	db      *store.Store
	hub     *store.Hub
	queue   worker.Queue
	logger  *slog.Logger
	problem uuid.UUID
}

func newFixture(t testing.TB) *fixture {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	s := &fixture{t: t, url: storetest.URL(t), logger: slog.New(slog.DiscardHandler), problem: store.NewID()}
	var err error
	s.db, err = store.Open(t.Context(), s.url)
	must(t, err)
	t.Cleanup(s.db.Close)
	s.sql, err = pgxpool.New(t.Context(), s.url)
	must(t, err)
	t.Cleanup(s.sql.Close)
	s.hub, s.queue = s.db.NewHub(s.logger), queue.New(s.db, s.logger)
	s.exec(`WITH p AS (INSERT INTO problems (id, slug) VALUES ($1, 'p')),
		b AS (INSERT INTO blobs VALUES ('i', '{"n":1}'), ('o', '1')),
		v AS (INSERT INTO problem_versions (problem_id, version, definition, reference, note)
		      VALUES ($1, 1, '{"signature": {"name": "f", "returns": "int", "params": [{"name": "n", "type": "int"}]}}', 'r', ''))
		INSERT INTO tests (id, problem_id, from_version, input_hash, expected_hash, visible) VALUES ($1, $1, 1, 'i', 'o', true)`, s.problem)
	return s
}

func (s *fixture) exec(statement string, args ...any) {
	s.t.Helper()
	_, err := s.sql.Exec(s.t.Context(), statement, args...)
	must(s.t, err)
}

func (s *fixture) count(query string) (n int) {
	s.t.Helper()
	must(s.t, s.sql.QueryRow(s.t.Context(), "SELECT count(*) FROM "+query).Scan(&n))
	return n
}

func (s *fixture) user() uuid.UUID {
	id := store.NewID()
	s.exec(`INSERT INTO users (id, username, role) VALUES ($1, $2, 'student')`, id, id.String()[19:])
	return id
}

// submit returns the ID of both the submission and its judging.
func (s *fixture) submit(source string, routing store.Routing) uuid.UUID {
	id, ctx := store.NewID(), s.t.Context()
	if routing.Owner == uuid.Nil {
		routing.Owner = s.user()
	}
	if routing.Languages == nil {
		routing.Languages = python
	}
	err := s.db.InTx(ctx, func(q *store.Queries) error {
		if err := q.CreateSubmission(ctx, store.CreateSubmissionParams{
			ID: id, UserID: routing.Owner, ProblemID: s.problem, Kind: "code", Language: routing.Languages[0], Code: problems.OneSource(source),
		}); err != nil {
			return err
		}
		return q.EnqueueJudging(ctx, store.CreateCodeJudgingParams{ID: id, SubmissionID: id, ProblemID: s.problem, ProblemVersion: 1, IsCurrent: true}, routing)
	})
	if err != nil {
		s.t.Error(err)
	}
	return id
}

// history waits, by notification alone, for an event of the kind, and returns the kinds of all events but progress.
func (s *fixture) history(id uuid.UUID, until string) []string {
	s.t.Helper()
	changed, cancel := s.hub.Subscribe(id)
	defer cancel()
	for {
		events, _ := s.db.ListEvents(s.t.Context(), store.ListEventsParams{SubmissionID: id, JudgingID: id}) // fails in an outage
		var kinds []string
		for _, event := range events {
			kinds = append(kinds, event.Kind)
		}
		if slices.Contains(kinds, until) {
			return slices.DeleteFunc(kinds, func(kind string) bool { return kind == "progress" })
		}
		receive(s.t, changed)
	}
}

func (s *fixture) wantVerdict(id uuid.UUID, verdict judge.Verdict, attempts int) {
	s.t.Helper()
	want := append(slices.Repeat([]string{"queued", "running"}, attempts), "verdict")
	if got := s.history(id, "verdict"); !slices.Equal(got, want) {
		s.t.Errorf("events %v, want %v", got, want)
	}
	var got judge.Verdict
	must(s.t, s.sql.QueryRow(s.t.Context(), "SELECT verdict FROM judgings WHERE id = $1", id).Scan(&got))
	if got != verdict {
		s.t.Errorf("verdict %s, want %s", got, verdict)
	}
}

// claim takes the next job as a worker would, and leaves the rest to the test.
func (s *fixture) claim(lease time.Duration) worker.Ticket {
	s.t.Helper()
	ticket := uuid.New()
	_, err := s.queue.Claim(s.t.Context(), ticket, python, lease)
	must(s.t, err)
	return ticket
}

// puppet is a machine whose every judging waits for the test to end it.
type puppet struct {
	calls chan call

	mu      sync.Mutex
	ready   []string
	changed chan struct{}
}

type call struct {
	judge.Task
	abandoned <-chan struct{}
	end       chan error
}

func (s *fixture) startWorker(config worker.Config, languages ...string) (*worker.Worker, *puppet) {
	s.t.Helper()
	machine := &puppet{calls: make(chan call, 100), ready: languages, changed: make(chan struct{})}
	config.Machine, config.Logger = machine, s.logger
	w, err := worker.Start(s.t.Context(), s.queue, config)
	must(s.t, err)
	s.t.Cleanup(w.Stop)
	return w, machine
}

func outcome(verdict judge.Verdict) judge.Outcome {
	return judge.Outcome{Verdict: verdict, Total: 1, Tests: []judge.TestOutcome{{Verdict: verdict}}}
}

func (p *puppet) Judge(ctx context.Context, task judge.Task) (judge.Outcome, error) {
	c := call{Task: task, abandoned: ctx.Done(), end: make(chan error, 1)}
	p.calls <- c
	select {
	case err := <-c.end:
		return outcome(judge.Accepted), err
	case <-ctx.Done():
		return judge.Outcome{}, ctx.Err()
	}
}

func (p *puppet) Sandbox() (string, []string) { return "puppet", nil }

func (p *puppet) Toolchains() (toolchains []judge.Toolchain) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, id := range p.ready {
		toolchains = append(toolchains, judge.Toolchain{Language: id, State: judge.Ready})
	}
	return toolchains
}

func (p *puppet) Changed() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.changed
}

func (p *puppet) learn(language string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ready = append(p.ready, language)
	close(p.changed)
	p.changed = make(chan struct{})
}

// accept ends the next judging and returns its source.
func (p *puppet) accept(t testing.TB) string {
	t.Helper()
	c := receive(t, p.calls)
	c.end <- nil
	return c.Code.Source()
}

func (p *puppet) Load(problem problems.Problem) *judge.LoadedProblem {
	return (*judge.Machine)(nil).Load(problem)
}
