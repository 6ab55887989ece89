package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
)

const (
	searchPriority Priority = 1 // between Live and Background
	searchKept              = time.Hour
)

// EnqueueSearch queues the search for a counterexample, if the judging is a current wrong answer or
// crash that has none, and its problem can draw inputs and has not turned them off. Call it in a transaction.
func (q *Queries) EnqueueSearch(ctx context.Context, judgingID uuid.UUID, problem problems.Problem) error {
	if !judge.CanDraw(problem) {
		return nil
	}
	id := NewID()
	row, err := q.addCounterexample(ctx, addCounterexampleParams{JudgingID: judgingID, TaskID: id})
	if IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	request, err := json.Marshal(judge.Suspect{Language: row.Language, Source: row.Source})
	if err != nil {
		return err
	}
	return q.EnqueueTask(ctx, CreateTaskParams{
		ID: id, Kind: worker.CounterexampleKind, OwnerID: row.UserID, ProblemID: row.ProblemID, ProblemVersion: row.ProblemVersion,
		Language: row.Language, Request: request, ExpiresAt: new(time.Now().Add(searchKept)),
	}, Routing{Owner: row.UserID, Languages: append(judge.LanguagesOf(problem), row.Language), Priority: searchPriority})
}

// finishSearch keeps a task's result for good, if the task is a search.
func (q *Queries) finishSearch(ctx context.Context, taskID uuid.UUID, stored []byte) error {
	if isSearch, err := q.isSearch(ctx, taskID); err != nil || !isSearch {
		return err
	}
	var result worker.CounterexampleResult
	if err := json.Unmarshal(stored, &result); err != nil {
		return fmt.Errorf("read the result of a search: %w", err)
	}
	status := "none"
	if result.Found {
		status = "found"
	}
	return q.finishCounterexample(ctx, finishCounterexampleParams{
		TaskID: taskID, Status: status, Input: result.Input, Expected: result.Expected, Verdict: string(result.Verdict),
		Actual: result.Actual, Stderr: result.Stderr, Mistake: storable(result.Mistake), Hint: storable(result.Hint),
		Tried: result.Tried, Minimal: result.Minimal, Fault: storable(result.Fault),
	})
}

// Outranked lets a worker's searches give way.
func (q queue) Outranked(ctx context.Context, ticket worker.Ticket, languages []string) (bool, error) {
	return q.store.IsWorkOutranked(ctx, IsWorkOutrankedParams{JobID: int64(ticket), Languages: languages})
}
