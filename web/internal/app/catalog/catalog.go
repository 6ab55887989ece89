// Package catalog holds the use cases for problems, their authoring and their tests.
package catalog

import (
	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/languages"
)

// Service carries out the use cases.
type Service struct {
	store     *store.Store
	hub       *store.Hub
	languages *languages.Service
	// Versions and explanations never change, so these need no invalidation.
	versions             *lru.Cache[versionKey, Version]
	explanations         *lru.Cache[string, *problems.Explanation]
	supplementedVersions *lru.Cache[string, int] // by fingerprint
	fileReader           *semaphore.Weighted
	unpackers            *semaphore.Weighted
}

type versionKey struct {
	problemID uuid.UUID
	number    int
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, offered *languages.Service) *Service {
	// lru.New fails only for a size below one.
	versions, _ := lru.New[versionKey, Version](256)
	explanations, _ := lru.New[string, *problems.Explanation](2048)
	supplementedVersions, _ := lru.New[string, int](1024)
	return &Service{
		store: db, hub: hub, languages: offered,
		versions: versions, explanations: explanations, fileReader: semaphore.NewWeighted(1),
		unpackers: semaphore.NewWeighted(maxUnpackers), supplementedVersions: supplementedVersions,
	}
}
