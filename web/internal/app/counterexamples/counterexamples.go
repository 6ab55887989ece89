// Package counterexamples holds the use cases for finding and reading the smallest input on which a submission fails.
package counterexamples

import (
	"gavel/store"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

// Service carries out the use cases.
type Service struct {
	store       *store.Store
	hub         *store.Hub
	catalog     *catalog.Service
	submissions *submissions.Service
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, problems *catalog.Service, judged *submissions.Service) *Service {
	return &Service{store: db, hub: hub, catalog: problems, submissions: judged}
}
