package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/judge/worker"
)

// Priority orders work before fairness between owners does. The zero Priority is Live.
type Priority int

// The priorities.
const (
	Live       Priority = 0 // somebody is waiting
	Background Priority = 2
)

// stored is the priority as River counts them, from 1.
func (p Priority) stored() int { return int(p) + 1 }

// Routing says whose turn a judging or a task uses, and which workers can take it.
type Routing struct {
	Owner     uuid.UUID
	Languages []string // a worker must have them all
	Priority  Priority
}

// EnqueueJudging stores a judging with its job. Call it in a transaction.
func (q *Queries) EnqueueJudging(ctx context.Context, judging CreateCodeJudgingParams, routing Routing) error {
	if err := q.CreateCodeJudging(ctx, judging); err != nil {
		return err
	}
	return q.enqueue(ctx, judging.ID, routing)
}

// EnqueueTask stores a task with its job. Call it in a transaction.
func (q *Queries) EnqueueTask(ctx context.Context, task CreateTaskParams, routing Routing) error {
	if err := q.CreateTask(ctx, task); err != nil {
		return err
	}
	return q.enqueue(ctx, task.ID, routing)
}

func (q *Queries) enqueue(ctx context.Context, id uuid.UUID, routing Routing) error {
	if err := q.LockOwnersWork(ctx, routing.Owner); err != nil {
		return err
	}
	return q.addWork(ctx, addWorkParams{
		ID: id, OwnerID: routing.Owner, JobKind: jobKind(routing.Languages), Priority: routing.Priority.stored(),
	})
}

// jobKind is the River kind of the jobs that need these languages. It is stored.
func jobKind(languages []string) string {
	return "judge:" + strings.Join(slices.Compact(slices.Sorted(slices.Values(languages))), "+")
}

// Pending is the state of a judging or a task that is not done.
type Pending struct {
	worker.Progress
	Position int // 1 for the next to be taken; 0 once it is
}

// GetPending returns the zero Pending for what is done.
func (q *Queries) GetPending(ctx context.Context, id uuid.UUID) (Pending, error) {
	row, err := q.getWorkState(ctx, id)
	if IsNotFound(err) {
		return Pending{}, nil
	}
	pending := Pending{Position: row.Position}
	if err == nil && row.Progress != nil {
		err = json.Unmarshal(row.Progress, &pending.Progress)
	}
	return pending, err
}

// Worker is what a worker last said of itself.
type Worker struct {
	worker.Status
	Live bool
}

// RecentWorkers returns those that are live or were within the last hour, newest first.
func (q *Queries) RecentWorkers(ctx context.Context) ([]Worker, error) {
	rows, err := q.listRecentWorkers(ctx)
	workers := make([]Worker, len(rows))
	for i, row := range rows {
		workers[i].Live = row.Live
		if err := json.Unmarshal(row.Status, &workers[i].Status); err != nil {
			return nil, err
		}
	}
	return workers, err
}
