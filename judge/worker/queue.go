// Package worker takes judgings and tasks from a queue and carries them out in a sandbox.
package worker

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/filestore"
)

// Ticket stands for one attempt at a job. Once the job has passed to another attempt, the ticket writes nothing.
type Ticket = uuid.UUID

// Errors of a Queue that a worker tells from the rest.
var (
	ErrNoJob       = errors.New("no job waits")
	ErrLost        = errors.New("the job has passed to another attempt")
	ErrUnavailable = errors.New("the queue does not answer") // worth trying again, and no fault of the job
)

// Queue is what a worker needs from storage.
type Queue interface {
	// Watch signals when a job may have started to wait, until stop is called.
	Watch() (queued <-chan struct{}, stop func())
	// Claim starts an attempt, and its lease, at the next job that needs no other languages than these.
	// The caller makes the ticket up. Repeating a claim with the same ticket gives the same job.
	Claim(ctx context.Context, ticket Ticket, languages []string, lease time.Duration) (Job, error)
	// MoreUrgentWaits reports whether a job that needs no other languages than these should have the ticket's slot.
	MoreUrgentWaits(ctx context.Context, ticket Ticket, languages []string) (bool, error)
	// Heartbeat announces the worker for the length of a lease, renews its tickets, and returns those that still hold.
	Heartbeat(ctx context.Context, status Status, tickets []Ticket, lease time.Duration) ([]Ticket, error)
	// Recover ends the attempts of workers that were lost, and returns how many.
	Recover(ctx context.Context) (int, error)
	// Version returns a version of a problem with all its tests.
	Version(ctx context.Context, id VersionID) (*Version, error)
	// Files holds the large texts of standard-input problems.
	Files() filestore.Store
	Report(ctx context.Context, ticket Ticket, progress Progress) error
	// FinishJudging stores a verdict on the tests of version.
	FinishJudging(ctx context.Context, ticket Ticket, version *Version, outcome judge.Outcome) error
	FinishTask(ctx context.Context, ticket Ticket, result []byte) error
	// Release ends an attempt without a result. With a fault it counts as failed.
	Release(ctx context.Context, ticket Ticket, fault error) error
}

// Job is a judging or a task.
type Job struct {
	ID       uuid.UUID
	Kind     string // of a task; empty for a judging
	Version  VersionID
	Language string
	Request  []byte // a judging's source, or a task's JSON
	Last     bool   // if this attempt is lost or fails, the job is given up
}

// Progress says how far a job has come. Tests has no program output, so anyone who may see the job may see it.
type Progress struct {
	Done  int                 `json:"done"`
	Total int                 `json:"total"`
	Tests []judge.TestOutcome `json:"tests,omitempty"`
}
