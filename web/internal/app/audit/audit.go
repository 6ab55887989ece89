// Package audit holds the log of who changed tests, roles and results.
package audit

import "gavel/store"

// Service carries out the use cases.
type Service struct{ store *store.Store }

// New returns the service.
func New(db *store.Store) *Service { return &Service{store: db} }
