// Package insights holds the use cases for what a class gets wrong, and for hunting holes in tests.
package insights

import (
	"context"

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
}

// New returns the service, which moves hunts along until the hub is closed.
func New(db *store.Store, hub *store.Hub, problems *catalog.Service, offered *languages.Service) *Service {
	s := &Service{store: db, hub: hub, catalog: problems, languages: offered}
	go s.tendHunts()
	return s
}

// problem is the gate of every use case here. It returns the version that students get, or else the actor's own draft.
func (s *Service) problem(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (catalog.Version, error) {
	current, err := s.catalog.Taught(ctx, actor, scope, slug)
	if err != nil || !current.Standing.HasUnpublishedEdits() {
		return current, err
	}
	published, err := s.catalog.Version(ctx, current.ProblemID, slug, current.Standing.Published)
	published.Standing = current.Standing
	return published, err
}
