// Package languages says which programming languages can be judged, from what the workers announce.
package languages

import (
	"context"
	"slices"
	"strings"
	"time"

	"gavel/judge"
	"gavel/problems/language"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/waiting"
)

// Service carries out the use cases.
type Service struct {
	store *store.Store
	hub   *store.Hub
}

// New returns the service. Until the hub is closed, it learns of each language that a worker has a file for.
func New(db *store.Store, hub *store.Hub) *Service {
	s := &Service{store: db, hub: hub}
	go s.followWorkers()
	return s
}

func (s *Service) followWorkers() {
	changed, unsubscribe := s.hub.Subscribe(store.WorkersTopic)
	defer unsubscribe()
	for {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		_, _ = s.workers(ctx) // The hub signals when the database is back, and each List learns too.
		cancel()
		select {
		case <-changed:
		case <-s.hub.Closed():
			return
		}
	}
}

// workers returns the recent workers, and makes their languages known to this process. Where their files differ,
// the newest worker's is believed.
func (s *Service) workers(ctx context.Context) ([]store.Worker, error) {
	workers, err := s.store.RecentWorkers(ctx)
	seen := map[string]bool{}
	for _, w := range workers {
		for _, own := range w.Languages {
			if own.Added != nil && !seen[own.ID] {
				seen[own.ID] = true
				language.Add(*own.Added)
			}
		}
	}
	return workers, err
}

// List returns every language that Gavel knows, each with its availability.
func (s *Service) List(ctx context.Context, actor access.Actor) (List, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return List{}, err
	}
	workers, err := s.workers(ctx)
	return survey(workers), err
}

// Await is List, but waits up to limit for languages that are preparing, as they are right after a start.
func (s *Service) Await(ctx context.Context, actor access.Actor, limit time.Duration) (list List, err error) {
	err = waiting.Until(ctx, s.hub, store.WorkersTopic, limit, func() (done bool, err error) {
		list, err = s.List(ctx, actor)
		return !slices.ContainsFunc(list.Items, func(l Language) bool { return l.State == Preparing }), err
	})
	return list, err
}

// Find returns the language with an ID as a user gave it, or a refusal that lists those there are.
func Find(id string) (judge.Language, error) {
	const maxLength = 100
	id = strings.ToLower(strings.TrimSpace(id))
	if language, ok := judge.FindLanguage(id); ok {
		return language, nil
	}
	if err := fault.CheckLine("language", id, maxLength); err != nil {
		return judge.Language{}, err
	}
	known := strings.Join(paging.Map(judge.Languages(), func(l judge.Language) string { return l.ID }), ", ")
	if id == "" {
		return judge.Language{}, fault.Field("language", "language is missing: give one of %s", known)
	}
	return judge.Language{}, fault.Field("language", "language %q is unknown: give one of %s", id, known)
}

// preparingLimit is how long to wait for a worker that has just started. It may yet find something missing, and work
// that needs that would wait in vain.
const preparingLimit = 5 * time.Second

// Require refuses a language in which no worker is likely to judge soon.
func (s *Service) Require(ctx context.Context, language judge.Language) error {
	var workers []store.Worker
	var found Language
	err := waiting.Until(ctx, s.hub, store.WorkersTopic, preparingLimit, func() (done bool, err error) {
		workers, err = s.workers(ctx)
		found = availability(language, workers)
		return found.State != Preparing || found.Version != "", err
	})
	if err != nil || found.Accepted() {
		return err
	}
	if list := survey(workers); list.Off != "" {
		return fault.Field("language", "code judging is off: %s. Remedy: %s", strings.TrimSuffix(list.Off, "."), list.Remedy)
	}
	return fault.Field("language", "language %q is not available here: %s", language.ID, found.Problem)
}
