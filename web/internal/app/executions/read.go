package executions

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/waiting"
)

// maxReadBytes bounds the memory that reading several executions takes.
const maxReadBytes = 64 << 20

// Find returns the client's executions in the order of the tokens, with nil for any other.
func (s *Service) Find(ctx context.Context, client Client, tokens []uuid.UUID) ([]*Execution, error) {
	if err := client.mayRead(); err != nil {
		return nil, err
	}
	return s.load(ctx, client, tokens)
}

// Get returns one of the client's executions, after waiting up to limit for it to finish.
func (s *Service) Get(ctx context.Context, client Client, token uuid.UUID, limit time.Duration) (*Execution, error) {
	if err := client.mayRead(); err != nil {
		return nil, err
	}
	execution, err := s.loadOne(ctx, client, token)
	if err != nil || limit == 0 {
		return execution, err
	}
	err = waiting.Follow(ctx, s.hub, execution.taskID, limit, func(quiet bool) (done bool, err error) {
		if quiet && execution.Started { // Only one that waits can be stranded, which nothing announces.
			return false, nil
		}
		execution, err = s.loadOne(ctx, client, token)
		return err == nil && execution.FinishedAt != nil, err
	})
	return execution, err
}

// List returns some of the client's executions, newest first, and how many there are.
func (s *Service) List(ctx context.Context, client Client, offset, limit int64) (page []*Execution, total int, err error) {
	if err := client.mayRead(); err != nil {
		return nil, 0, err
	}
	tokens, err := s.store.ListExecutionTokens(ctx, store.ListExecutionTokensParams{Client: client.key, RowOffset: offset, RowLimit: limit})
	if err != nil {
		return nil, 0, err
	}
	if page, err = s.load(ctx, client, tokens); err != nil {
		return nil, 0, err
	}
	total, err = s.store.CountExecutions(ctx, client.key)
	return slices.DeleteFunc(page, func(e *Execution) bool { return e == nil }), total, err
}

// Delete removes an execution and returns it. If it has not finished, it is returned with a Conflict, and stays.
func (s *Service) Delete(ctx context.Context, client Client, token uuid.UUID) (*Execution, error) {
	if err := client.Require(access.Student, access.Submit); err != nil {
		return nil, err
	}
	execution, err := s.loadOne(ctx, client, token)
	if err != nil {
		return nil, err
	}
	if execution.FinishedAt == nil {
		return execution, fault.New(fault.Conflict, "the submission has not finished")
	}
	return execution, s.store.DeleteExecution(ctx, execution.taskID)
}

// ForCallback returns the execution that a callback names. If it is gone, the error satisfies store.IsNotFound.
func (s *Service) ForCallback(ctx context.Context, subject uuid.UUID) (*Execution, error) {
	names, err := s.store.GetExecutionNames(ctx, subject)
	if err != nil {
		return nil, err
	}
	return s.loadOne(ctx, Client{key: names.Client}, names.Token)
}

func (s *Service) loadOne(ctx context.Context, client Client, token uuid.UUID) (*Execution, error) {
	found, err := s.load(ctx, client, []uuid.UUID{token})
	if err != nil {
		return nil, err
	}
	if found[0] == nil {
		return nil, fault.New(fault.NotFound, "there is no such submission")
	}
	return found[0], nil
}

func (s *Service) load(ctx context.Context, client Client, tokens []uuid.UUID) ([]*Execution, error) {
	found, err := s.read(ctx, client, tokens)
	if err != nil {
		return nil, err
	}
	if ended, err := s.endStranded(ctx, found); err != nil || !ended {
		return found, err
	}
	return s.read(ctx, client, tokens)
}

func (s *Service) read(ctx context.Context, client Client, tokens []uuid.UUID) ([]*Execution, error) {
	params := store.GetExecutionsParams{Client: client.key, Tokens: tokens, MaxBytes: maxReadBytes}
	if len(tokens) == 1 {
		params.MaxBytes = math.MaxInt64
	}
	rows, err := s.store.GetExecutions(ctx, params)
	if err != nil {
		return nil, err
	}
	byToken := map[uuid.UUID]*Execution{}
	for _, row := range rows {
		if byToken[row.Token], err = executionFrom(row, client); err != nil {
			return nil, err
		}
	}
	return paging.Map(tokens, func(token uuid.UUID) *Execution { return byToken[token] }), nil
}

func executionFrom(row store.GetExecutionsRow, reader Client) (*Execution, error) {
	if !row.Fits {
		return nil, fault.New(fault.TooLarge, "these submissions hold more than %d MiB together: ask for fewer at once", maxReadBytes>>20)
	}
	e := &Execution{Token: row.Token, Started: row.Status != "queued", CreatedAt: row.CreatedAt, FinishedAt: row.FinishedAt, taskID: row.TaskID}
	err := json.Unmarshal(row.Request, &e.Request)
	switch {
	case err == nil && row.Result != nil:
		err = json.Unmarshal(row.Result, &e.Result)
	case row.FinishedAt != nil:
		e.Result.Verdict = judge.JudgeError
	}
	if err != nil {
		return nil, fmt.Errorf("read an execution: %w", err)
	}
	if reader.Is(access.Admin) {
		e.Fault = row.Fault
	}
	return e, nil
}
