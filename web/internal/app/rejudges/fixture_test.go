package rejudges_test

import (
	"context"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

const nim = "nim-game"

type (
	result = submissions.Result
	counts = map[rejudges.Outcome]int
)

var (
	accepted = result{Verdict: judge.Accepted, Score: 100}
	wrong    = result{Verdict: judge.WrongAnswer, Score: 40}
	slow     = result{Verdict: judge.TimeLimitExceeded, Score: 40}
	broken   = result{Verdict: judge.JudgeError}
)

// fixture has no worker: the test takes a worker's part on the real queue, and so decides each verdict and its moment.
type fixture struct {
	*webtest.Site
	*rejudges.Service
	t            testing.TB
	ctx          context.Context
	sql          *pgx.Conn
	queue        worker.Queue
	ada, teacher access.Actor
}

func newFixture(t testing.TB) fixture {
	url, ctx := webtest.DatabaseURL(t), t.Context()
	db, sql := must(store.Open(ctx, url)), must(pgx.Connect(ctx, url))
	t.Cleanup(func() { db.Close(); must(0, sql.Close(context.Background())) })
	site := webtest.StartOn(t, db)
	s := fixture{
		Site: site, Service: site.App.Rejudges, t: t, ctx: ctx, sql: sql, queue: site.Queue(),
		ada: site.AddUser(t, "ada", access.Student).Actor, teacher: site.AddUser(t, "teacher", access.Instructor).Actor,
	}
	s.offer("python", "c")
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s fixture) offer(languages ...string) {
	status := worker.Status{ID: uuid.Max, Sandbox: "some"}
	for _, id := range languages {
		status.Languages = append(status.Languages, worker.Language{ID: id, Ready: true})
	}
	must(s.queue.Heartbeat(s.ctx, status, nil, time.Hour))
}

func (s fixture) count(rows string) (n int) {
	must(0, s.sql.QueryRow(s.ctx, "SELECT count(*) FROM "+rows).Scan(&n))
	return n
}

func (s fixture) submit(language string) uuid.UUID {
	return must(s.App.Submissions.SubmitCode(s.ctx, s.ada, submissions.Code{Problem: nim, Language: language, Files: problems.OneSource("x")})).ID
}

func (s fixture) judged(r result) uuid.UUID {
	id := s.submit("python")
	s.finish(id, r)
	return id
}

// claim takes a submission's oldest unfinished judging.
func (s fixture) claim(id uuid.UUID, lease time.Duration) (ticket worker.Ticket) {
	const mark = `UPDATE work SET ticket = gen_random_uuid()
		WHERE id = (SELECT id FROM work JOIN judgings USING (id) WHERE submission_id = $1 ORDER BY id LIMIT 1) RETURNING ticket`
	must(0, s.sql.QueryRow(s.ctx, mark, id).Scan(&ticket))
	must(s.queue.Claim(s.ctx, ticket, nil, lease))
	return ticket
}

func (s fixture) write(ticket worker.Ticket, r result) error {
	return s.queue.FinishJudging(s.ctx, ticket, &worker.Version{}, judge.Outcome{Verdict: r.Verdict, Score: r.Score})
}

func (s fixture) finish(id uuid.UUID, r result) { must(0, s.write(s.claim(id, time.Hour), r)) }

func (s fixture) start() uuid.UUID {
	return must(s.StartProblem(s.ctx, s.teacher, nim, "", "a test was wrong")).ID
}

func (s fixture) read(id uuid.UUID) submissions.Submission {
	return must(s.App.Submissions.Get(s.ctx, s.ada, id))
}

func (s fixture) wantResults(want map[uuid.UUID]result) {
	s.t.Helper()
	for id, r := range want {
		if got := s.read(id); got.Verdict != r.Verdict || got.Score != r.Score {
			s.t.Errorf("got %s %v, want %v", got.Verdict, got.Score, r)
		}
	}
	if current, all := s.count("judgings WHERE is_current"), s.count("submissions"); current != all {
		s.t.Errorf("%d current judgings for %d submissions", current, all)
	}
}

func (s fixture) wantRejudge(id uuid.UUID, state rejudges.State, want counts) {
	s.t.Helper()
	if got := must(s.Get(s.ctx, s.teacher, id)); got.State != state || !maps.Equal(got.Counts, want) {
		s.t.Errorf("got %s %v, want %s %v", got.State, got.Counts, state, want)
	}
}

// refusal checks the error of a call that returns a rejudge.
func (s fixture) refusal(code fault.Code, text string) func(rejudges.Rejudge, error) {
	return func(_ rejudges.Rejudge, err error) {
		s.t.Helper()
		if err == nil || fault.From(err).Code != code || !strings.Contains(err.Error(), text) {
			s.t.Errorf("got %v, want status %d with %q", err, code.Status(), text)
		}
	}
}
