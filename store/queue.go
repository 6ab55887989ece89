package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/worker"
)

// queue is the workers' side of the work table.
type queue struct {
	store  *Store
	logger *slog.Logger
}

// Queue returns the queue for worker.Start.
func (s *Store) Queue(logger *slog.Logger) worker.Queue { return queue{store: s, logger: logger} }

func (q queue) Claim(ctx context.Context, ticket worker.Ticket, lease time.Duration) (worker.Job, error) {
	row, err := q.store.claimWork(ctx, claimWorkParams{JobID: int64(ticket), LeaseSeconds: lease.Seconds()})
	if IsNotFound(err) {
		return worker.Job{}, worker.ErrLost
	}
	return worker.Job{
		ID: row.ID, Kind: row.Kind, Language: row.Language, Request: row.Request, Last: row.Failures+1 >= maxAttempts,
		Version: worker.VersionID{Problem: row.ProblemID, Number: row.ProblemVersion},
	}, markOutage(err)
}

func (q queue) Report(ctx context.Context, ticket worker.Ticket, progress worker.Progress) error {
	encoded, err := json.Marshal(progress)
	if err != nil {
		return err
	}
	return markOutage(q.store.setWorkProgress(ctx, setWorkProgressParams{
		JobID: int64(ticket), Progress: encoded, Done: progress.Done, Total: progress.Total,
	}))
}

func (q queue) FinishJudging(ctx context.Context, ticket worker.Ticket, version *worker.Version, outcome judge.Outcome) error {
	p := FinishJudgingParams{
		JobID: int64(ticket), Verdict: string(outcome.Verdict), Score: outcome.Score, Passed: outcome.Passed, Total: outcome.Total,
		TimeMS: outcome.TimeMS, MemoryKB: outcome.MemoryKB, CompileOutput: outcome.CompileOutput, Done: len(outcome.Tests),
	}
	for _, test := range outcome.Tests {
		p.TestIds, p.Verdicts = append(p.TestIds, version.TestIDs[test.Index]), append(p.Verdicts, string(test.Verdict))
		p.Times, p.Memories = append(p.Times, test.TimeMS), append(p.Memories, test.MemoryKB)
		p.Actuals, p.Stdouts, p.Stderrs = append(p.Actuals, test.Actual), append(p.Stdouts, test.Stdout), append(p.Stderrs, test.Stderr)
		p.JudgeMessages = append(p.JudgeMessages, test.JudgeMessage)
	}
	if outcome.Groups != nil {
		var err error
		if p.GroupScores, err = json.Marshal(outcome.Groups); err != nil {
			return err
		}
	}
	if !counterexample.WorthSearching(version.Problem, outcome.Verdict) {
		return fenced(q.store.FinishJudging(ctx, p))
	}
	return q.holding(ctx, ticket, func(tx *Queries, work lockWorkRow) error {
		if _, err := tx.FinishJudging(ctx, p); err != nil {
			return err
		}
		search := Search{JudgingID: work.ID, Problem: version.Problem}
		if i := slices.Index(p.Verdicts, p.Verdict); i >= 0 {
			search.FailedTest = p.TestIds[i]
		}
		return tx.EnqueueSearch(ctx, search)
	})
}

func (q queue) FinishTask(ctx context.Context, ticket worker.Ticket, result []byte) error {
	return q.holding(ctx, ticket, func(tx *Queries, work lockWorkRow) error {
		if _, err := tx.FinishTask(ctx, FinishTaskParams{JobID: int64(ticket), Result: result}); err != nil {
			return err
		}
		if err := tx.finishImport(ctx, work.ID, result); err != nil {
			return err
		}
		return tx.finishSearch(ctx, work.ID, result)
	})
}

// holding calls write in a transaction that holds the ticket's work, whose ID is that of its judging or task.
func (q queue) holding(ctx context.Context, ticket worker.Ticket, write func(*Queries, lockWorkRow) error) error {
	return markOutage(q.inTx(ctx, func(tx *Queries) error {
		row, err := tx.lockWork(ctx, int64(ticket))
		if IsNotFound(err) {
			return worker.ErrLost
		}
		if err != nil {
			return err
		}
		return write(tx, row)
	}))
}

// inTx has Postgres end the transaction of a worker that falls silent in it. Its locks would otherwise keep its work
// from being recovered, and its owner from submitting, for as long as it hangs.
func (q queue) inTx(ctx context.Context, work func(*Queries) error) error {
	options := pgx.TxOptions{BeginQuery: "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'"}
	return pgx.BeginTxFunc(ctx, q.store.pool, options, func(tx pgx.Tx) error { return work(q.store.WithTx(tx)) })
}

func fenced(written int64, err error) error {
	if err == nil && written == 0 {
		return worker.ErrLost
	}
	return markOutage(err)
}

// markOutage tells errors that say nothing about the job from those that would come again.
func markOutage(err error) error {
	// The classes of SQLSTATE: connection, read-only standby, rollback, resources, shutdown.
	passing := []string{"08", "25", "40", "53", "57"}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	refusal, refused := errors.AsType[*pgconn.PgError](err)
	if connecting || network || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed) ||
		refused && slices.ContainsFunc(passing, func(class string) bool { return strings.HasPrefix(refusal.Code, class) }) {
		return fmt.Errorf("%w: %w", worker.ErrUnavailable, err)
	}
	return err
}
