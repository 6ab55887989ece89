// Package executions runs programs that belong to no problem, for clients of the Judge0 API.
package executions

import (
	"gavel/store"
	"gavel/web/internal/app/languages"
)

// Service carries out the use cases.
type Service struct {
	store     *store.Store
	hub       *store.Hub
	languages *languages.Service
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, offered *languages.Service) *Service {
	return &Service{store: db, hub: hub, languages: offered}
}
