// Package jobs runs the servers' background work on River. No other package knows River, and this one uses only its Go API.
//
// A job is a kind and the ID of its subject. Its handler reads all else from Gavel's own tables, so a job that is
// repeated, or forged by a worker, does nothing that was not due.
package jobs

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
)

// Kind names a handler. It is stored.
type Kind string

// Job asks for its kind's handler to be called on some server, at least once.
type Job struct {
	Kind    Kind
	Subject uuid.UUID
}

// Handler does one kind of job. If it fails, River tries again after growing delays.
type Handler struct {
	Do func(ctx context.Context, subject uuid.UUID) error
	// Every, if set, also has one server do the job this often, starting a minute after the servers have.
	Every time.Duration
}

// Snooze is the error by which a handler has its job run again after a delay. It counts as no failure.
func Snooze(delay time.Duration) error { return river.JobSnooze(delay) }

// args is a Job as River stores it.
type args struct {
	kind    Kind
	Subject uuid.UUID `json:"subject"`
}

func (a args) Kind() string { return string(a.kind) }

// Insert adds jobs in the transaction of their cause. It needs no right to read, change or delete other jobs.
func Insert(ctx context.Context, tx pgx.Tx, jobs ...Job) error {
	if len(jobs) == 0 {
		return nil
	}
	// A client of its own, because one that is shared drops a notification that closely follows another.
	client, err := river.NewClient(riverpgxv5.New(nil), &river.Config{})
	if err != nil {
		return err
	}
	params := make([]river.InsertManyParams, len(jobs))
	for i, job := range jobs {
		params[i].Args = args{job.Kind, job.Subject}
	}
	_, err = client.InsertManyFastTx(ctx, tx, params)
	return err
}
