// Package rejudges holds the use cases for judging submissions again.
package rejudges

import (
	"gavel/store"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/submissions"
)

// Service carries out the use cases.
type Service struct {
	store       *store.Store
	hub         *store.Hub
	catalog     *catalog.Service
	languages   *languages.Service
	submissions *submissions.Service
	gradebook   *gradebook.Service
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, problems *catalog.Service, offered *languages.Service, judged *submissions.Service) *Service {
	return &Service{store: db, hub: hub, catalog: problems, languages: offered, submissions: judged, gradebook: gradebook.New(db, problems)}
}
