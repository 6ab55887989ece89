// Package catalog holds the use cases for problems and their tests.
package catalog

import (
	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"gavel/problems"
	"gavel/store"
)

// Service carries out the use cases.
type Service struct {
	store *store.Store
	// Versions and explanations never change, so these need no invalidation.
	versions     *lru.Cache[versionKey, Version]
	explanations *lru.Cache[string, *problems.Explanation]
	fileReader   *semaphore.Weighted
}

type versionKey struct {
	problemID uuid.UUID
	number    int
}

// New returns the service.
func New(db *store.Store) *Service {
	// lru.New fails only for a size below one.
	versions, _ := lru.New[versionKey, Version](256)
	explanations, _ := lru.New[string, *problems.Explanation](2048)
	return &Service{store: db, versions: versions, explanations: explanations, fileReader: semaphore.NewWeighted(1)}
}
