// Package assignments holds the use cases for assignments and extensions.
package assignments

import (
	"gavel/store"
	"gavel/web/internal/app/catalog"
)

// Service carries out the use cases.
type Service struct {
	store   *store.Store
	catalog *catalog.Service
}

// New returns the service.
func New(db *store.Store, problems *catalog.Service) *Service {
	return &Service{store: db, catalog: problems}
}
