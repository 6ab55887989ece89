// Package accounts holds the use cases for users, sign-in and API tokens.
package accounts

import (
	"crypto/rand"
	"time"

	"gavel/store"
	"gavel/web/internal/app/throttle"
)

// Service carries out the use cases.
type Service struct {
	store      *store.Store
	signupOpen bool
	automation *automation
	signOn     *signOn

	// A class often shares one address, so an address gets a class's worth of
	// mistakes. A username's own limit is higher than that from one address, so
	// that one stranger cannot lock its owner out.
	failuresByPair    *throttle.Shared
	failuresByUser    *throttle.Shared
	failuresByAddress *throttle.Shared
	signups           *throttle.Limit
}

// New returns the service. Visitors can create accounts if signupOpen is set.
func New(db *store.Store, signupOpen bool) *Service {
	const period = 10 * time.Minute
	return &Service{
		store:             db,
		signupOpen:        signupOpen,
		failuresByPair:    throttle.NewShared(db, "wrong passwords", 10, period),
		failuresByUser:    throttle.NewShared(db, "wrong passwords for this account", 50, period),
		failuresByAddress: throttle.NewShared(db, "wrong passwords from this address", 1000, period),
		signups:           throttle.New("sign-ups from this address", 1000, time.Hour),
	}
}

// SignupOpen reports whether visitors can create their own accounts.
func (s *Service) SignupOpen() bool { return s.signupOpen }

// newSecret returns 128 random bits as text: too many to guess, so a fast hash protects them at rest.
func newSecret() string { return rand.Text() }

func hashSecret(secret string) []byte { return store.Hash([]byte(secret)) }
