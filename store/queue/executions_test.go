package queue_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/execute"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/store"
)

func (p *puppet) Execute(ctx context.Context, e execute.Execution) (execute.Result, error) {
	outcome, err := p.Judge(ctx, judge.Task{Code: problems.OneSource(e.Source)})
	return execute.Result{Verdict: outcome.Verdict}, err
}

func (s *fixture) execute(source string, owner uuid.UUID) {
	s.t.Helper()
	request, err := json.Marshal(execute.Execution{Source: []byte(source)})
	must(s.t, err)
	ctx, task := s.t.Context(), store.CreateTaskParams{ID: store.NewID(), Kind: worker.ExecuteKind, OwnerID: owner, Request: request}
	must(s.t, s.db.InTx(ctx, func(q *store.Queries) error {
		if err := q.EnqueueTask(ctx, task, store.Routing{Owner: owner, Languages: []string{"python"}}); err != nil {
			return err
		}
		return q.CreateExecution(ctx, store.CreateExecutionParams{TaskID: task.ID, Token: uuid.New(), Client: []byte("c")})
	}))
}

func TestOnlyALongExecutionIsPreemptedAndOnlyByOtherWork(t *testing.T) {
	s := newFixture(t)
	client := s.user()
	s.execute("long", client)
	ticket := s.claim(time.Minute)
	want := func(when, age string, want bool) {
		t.Helper()
		s.exec("UPDATE executions SET started_at = now() - $1::interval WHERE started_at IS NOT NULL", age)
		got, err := s.queue.MoreUrgentWaits(t.Context(), ticket, python)
		if got != want || err != nil {
			t.Errorf("%s: outranked %v, %v", when, got, err)
		}
	}
	s.execute("other", s.user())
	want("long, before an execution", "1 minute", false)
	s.submit("ada", store.Routing{})
	want("short, before a submission", "0", false)
	want("long, before a submission", "1 minute", true)
}

func TestALongExecutionStartsOverBehindSubmissions(t *testing.T) {
	s := newFixture(t)
	s.execute("long", s.user())
	_, machine := s.startWorker(worker.Config{Slots: 1}, "python")
	running := receive(t, machine.calls)
	student := store.Routing{Owner: s.user()}
	s.submit("first", student)
	s.submit("second", student)
	s.exec("UPDATE executions SET started_at = now() - interval '1 minute'")
	receive(t, running.abandoned)
	for _, want := range []string{"first", "second", "long"} {
		if got := machine.accept(t); got != want {
			t.Fatalf("took %s, want %s", got, want)
		}
	}
}
