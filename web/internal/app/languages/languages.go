// Package languages says which programming languages can be judged, from what the workers announce.
package languages

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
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

// New returns the service.
func New(db *store.Store, hub *store.Hub) *Service { return &Service{store: db, hub: hub} }

// List returns every language that Gavel knows, each with its availability.
func (s *Service) List(ctx context.Context, actor access.Actor) (List, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return List{}, err
	}
	workers, err := s.store.RecentWorkers(ctx)
	return survey(workers), err
}

// Await is List, but waits up to limit for languages that are preparing, as they are right after a start.
func (s *Service) Await(ctx context.Context, actor access.Actor, limit time.Duration) (list List, err error) {
	err = waiting.Until(ctx, s.hub, uuid.Nil, limit, func() (done bool, err error) {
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

// Require refuses a language in which no worker is likely to judge soon.
func (s *Service) Require(ctx context.Context, language judge.Language) error {
	// A worker that has just started may yet find the language missing, and its code would wait in vain.
	const searchLimit = 5 * time.Second
	var workers []store.Worker
	var found Language
	err := waiting.Until(ctx, s.hub, uuid.Nil, searchLimit, func() (done bool, err error) {
		workers, err = s.store.RecentWorkers(ctx)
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
