// Package courses holds the use cases for courses, their members and rosters.
package courses

import (
	"gavel/store"
	"gavel/web/internal/app/accounts"
)

// Service carries out the use cases.
type Service struct {
	store    *store.Store
	accounts *accounts.Service
}

// New returns the service.
func New(db *store.Store, users *accounts.Service) *Service {
	return &Service{store: db, accounts: users}
}
