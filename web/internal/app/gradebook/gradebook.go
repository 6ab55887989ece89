// Package gradebook holds the use cases for grades, overrides and exports.
package gradebook

import (
	"gavel/store"
	"gavel/web/internal/app/catalog"
)

// Service carries out the use cases.
type Service struct {
	store   *store.Store
	catalog *catalog.Service // asked only about exams
}

// New returns the service.
func New(db *store.Store, problems *catalog.Service) *Service {
	return &Service{store: db, catalog: problems}
}
