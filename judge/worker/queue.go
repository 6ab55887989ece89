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
type Ticket int64

// Errors of a Queue that a worker tells from the rest.
var (
	ErrLost        = errors.New("the job has passed to another attempt")
	ErrUnavailable = errors.New("the queue does not answer") // worth trying again, and no fault of the job
)

// Queue is what a worker needs from storage.
type Queue interface {
	// Consume calls work, at most slots times at once, for jobs that need no other
	// languages than these. It returns when ctx has ended and every call has returned.
	Consume(ctx context.Context, languages []string, slots int, work func(Ticket)) error
	// Claim starts an attempt and its lease.
	Claim(ctx context.Context, ticket Ticket, lease time.Duration) (Job, error)
	// Heartbeat announces the worker for the length of a lease, renews its tickets, and returns those that still hold.
	Heartbeat(ctx context.Context, status Status, tickets []Ticket, lease time.Duration) ([]Ticket, error)
	// Recover ends the attempts of workers that were lost, and returns how many.
	Recover(ctx context.Context, lease time.Duration) (int, error)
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

// Status is what a worker says of itself. Its JSON form is stored.
type Status struct {
	ID        uuid.UUID  `json:"id"`
	Host      string     `json:"host"`
	Slots     int        `json:"slots"`
	Sandbox   string     `json:"sandbox,omitempty"` // the mode; empty if there is none
	Weaker    []string   `json:"weaker,omitempty"`
	Reason    string     `json:"reason,omitempty"` // why there is no sandbox
	Remedy    string     `json:"remedy,omitempty"`
	Languages []Language `json:"languages,omitempty"`
}

// Language is the state of one language on a worker. If it is neither ready nor preparing, Problem says why.
type Language struct {
	ID        string `json:"id"`
	Version   string `json:"version,omitempty"`
	Ready     bool   `json:"ready,omitempty"`
	Preparing bool   `json:"preparing,omitempty"`
	Problem   string `json:"problem,omitempty"`
}
