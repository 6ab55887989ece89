package store

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"gavel/judge/worker"
	"gavel/store/jobs"
)

// The kinds of job that servers do. Package app gives each its handler.
const (
	AnnounceVerdicts jobs.Kind = "announce_verdicts" // of a submission, to webhooks
	EndRejudge       jobs.Kind = "end_rejudge"       // of a submission
	FinishCheck      jobs.Kind = "finish_check"      // of a task; it publishes
	AdvanceHunt      jobs.Kind = "advance_hunt"      // of a task
	CallBack         jobs.Kind = "call_back"         // of a task
	Deliver          jobs.Kind = "deliver"           // of a delivery
	DeleteOldRows    jobs.Kind = "delete_old_rows"
	DeleteOldFiles   jobs.Kind = "delete_unused_files"
)

// Cause is something that has happened to a subject. The end of a task is the Cause named by the task's kind.
type Cause string

// The causes other than tasks.
const (
	VerdictGiven Cause = "verdict"         // a submission has a new current verdict
	VerdictHeld  Cause = "rejudge verdict" // a submission has one that waits for its rejudge to be applied
)

// followUps is all that follows a result. A job that must outlast a backup is also in the query listOwedJobs.
var followUps = map[Cause][]jobs.Kind{
	VerdictGiven:       {AnnounceVerdicts, EndRejudge},
	VerdictHeld:        {EndRejudge},
	worker.VerifyKind:  {FinishCheck},
	worker.ImportKind:  {FinishCheck},
	worker.HuntKind:    {AdvanceHunt},
	worker.CatchKind:   {AdvanceHunt},
	worker.ExecuteKind: {CallBack},
}

// FollowUp inserts the jobs that follow a cause, for each subject. Call it in the cause's transaction.
func (q *Queries) FollowUp(ctx context.Context, cause Cause, subjects ...uuid.UUID) error {
	if followUps[cause] == nil {
		return nil
	}
	idle, err := q.listIdleJobs(ctx, subjects)
	for _, kind := range followUps[cause] {
		if err == nil && !slices.Contains(idle, string(kind)) {
			err = q.AddJobs(ctx, kind, subjects...)
		}
	}
	return err
}

// VerdictCause is the Cause of a judging's end.
func VerdictCause(isCurrent bool) Cause {
	if isCurrent {
		return VerdictGiven
	}
	return VerdictHeld
}

// AddJobs inserts a job for each subject. Call it in a transaction.
func (q *Queries) AddJobs(ctx context.Context, kind jobs.Kind, subjects ...uuid.UUID) error {
	tx, ok := q.db.(pgx.Tx)
	if !ok {
		return errors.New("a job needs the transaction of its cause")
	}
	all := make([]jobs.Job, len(subjects))
	for i, subject := range subjects {
		all[i] = jobs.Job{Kind: kind, Subject: subject}
	}
	return jobs.Insert(ctx, tx, all...)
}

// RunJobs does jobs until ctx ends. Any number of servers may run it on one database.
//
// At its start, and when the hub has had to reconnect, it inserts the jobs that are owed. A backup holds no jobs,
// and River takes a minute to notice those that were lost with a server or a connection.
func (s *Store) RunJobs(ctx context.Context, hub *Hub, handlers map[jobs.Kind]jobs.Handler, logger *slog.Logger) error {
	runner, err := jobs.NewRunner(s.pool, handlers, logger)
	if err != nil {
		return err
	}
	reconnected, unsubscribe := hub.Subscribe(reconnectionTopic)
	defer unsubscribe()
	for ctx.Err() == nil {
		var again <-chan time.Time
		if err := s.resumeJobs(ctx, runner); err != nil && ctx.Err() == nil {
			logger.WarnContext(ctx, "cannot resume the background jobs; trying again", "error", err)
			again = time.After(time.Second)
		}
		select {
		case <-reconnected:
		case <-again:
		case <-ctx.Done():
		}
	}
	return runner.Stop(ctx)
}

func (s *Store) resumeJobs(ctx context.Context, runner *jobs.Runner) error {
	if err := runner.Start(ctx); err != nil {
		return err
	}
	rows, err := s.listOwedJobs(ctx)
	if err != nil {
		return err
	}
	owed := make([]jobs.Job, len(rows))
	for i, row := range rows {
		owed[i] = jobs.Job{Kind: jobs.Kind(row.Kind), Subject: row.Subject}
	}
	return runner.Ensure(ctx, owed)
}
