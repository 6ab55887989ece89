// Package insights holds the use cases for what a class gets wrong, and for hunting holes in tests.
package insights

import (
	"context"
	"log/slog"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/languages"
)

// Service carries out the use cases.
type Service struct {
	store     *store.Store
	hub       *store.Hub
	catalog   *catalog.Service
	languages *languages.Service
	logger    *slog.Logger
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, problems *catalog.Service, offered *languages.Service, logger *slog.Logger) *Service {
	return &Service{store: db, hub: hub, catalog: problems, languages: offered, logger: logger}
}

// reader is an actor with the version of a problem that they work on.
type reader struct {
	access.Actor
	current catalog.Version
}

// hunter is the gate of hunts, which show what the hidden tests lack.
func (s *Service) hunter(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (reader, error) {
	current, err := s.catalog.Taught(ctx, actor, scope, slug)
	return reader{actor, current}, err
}

// published returns the version that students get, or else the reader's own draft.
func (s *Service) published(ctx context.Context, current catalog.Version) (catalog.Version, error) {
	if !current.Standing.HasUnpublishedEdits() {
		return current, nil
	}
	published, err := s.catalog.Version(ctx, current.ProblemID, current.Slug, current.Standing.Published)
	published.Standing = current.Standing
	return published, err
}
