// Package executions runs programs that belong to no problem, for clients of the Judge0 API.
package executions

import (
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/judge/execute"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/throttle"
	"gavel/web/internal/outbound"
)

// Service carries out the use cases.
type Service struct {
	// Caps may be replaced until the first request.
	Caps Caps

	store     *store.Store
	hub       *store.Hub
	languages *languages.Service
	guard     *outbound.Guard
	rate      *throttle.Limit
}

// New returns the service. A student may start perMinute executions.
func New(db *store.Store, hub *store.Hub, offered *languages.Service, guard *outbound.Guard, perMinute int) *Service {
	return &Service{
		Caps: DefaultCaps, store: db, hub: hub, languages: offered, guard: guard,
		rate: throttle.New("submissions", perMinute, time.Minute),
	}
}

// Client is an actor with the API token in use. It sees only what that token started.
type Client struct {
	access.Actor
	key []byte
}

// NewClient takes the token by which the actor is known.
func NewClient(actor access.Actor, secret string) Client {
	return Client{Actor: actor, key: store.Hash([]byte(secret))}
}

func (c Client) mayRead() error { return c.ForOwnWork().Require(access.Student, access.Read) }

// Request is stored as JSON, of which a worker reads the Execution.
type Request struct {
	execute.Execution
	CallbackURL string `json:"callback_url,omitempty"`
	Network     bool   `json:"-"` // always refused
	// Needs are the languages that its worker must have. Start sets them.
	Needs []string `json:"needs,omitempty"`

	// These are kept only to be given back.
	LanguageNumber   int  `json:"language_number"`
	PerProcessTime   bool `json:"per_process_time,omitempty"`
	PerProcessMemory bool `json:"per_process_memory,omitempty"`
}

// Execution is a request with what has come of it.
type Execution struct {
	Request    Request
	Token      uuid.UUID
	Started    bool
	CreatedAt  time.Time
	FinishedAt *time.Time
	Result     execute.Result // once it has finished
	Fault      string         // the cause of a judge.JudgeError, for administrators

	taskID uuid.UUID
}

// Languages returns the languages in which programs are taken.
func (s *Service) Languages(ctx context.Context, client Client) ([]languages.Language, error) {
	list, err := s.languages.List(ctx, client.ForOwnWork())
	return list.Accepted(), err
}

// Load says how busy the queue and the live workers are, with all kinds of work.
type Load struct{ Waiting, Running, Slots int }

// Load returns the present load.
func (s *Service) Load(ctx context.Context, client Client) (Load, error) {
	if err := client.mayRead(); err != nil {
		return Load{}, err
	}
	work, err := s.store.CountWork(ctx)
	if err != nil {
		return Load{}, err
	}
	load := Load{Waiting: work.Waiting, Running: work.Running}
	workers, err := s.store.RecentWorkers(ctx)
	for _, w := range workers {
		if w.Live && w.Sandbox != "" {
			load.Slots += w.Slots
		}
	}
	return load, err
}
