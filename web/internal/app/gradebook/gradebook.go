// Package gradebook holds the use cases for grades, overrides and exports.
package gradebook

import (
	"gavel/store"
)

// Service carries out the use cases.
type Service struct {
	store *store.Store
}

// New returns the service.
func New(db *store.Store) *Service {
	return &Service{store: db}
}
