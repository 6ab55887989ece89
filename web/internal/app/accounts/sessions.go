package accounts

import (
	"context"
	"net/netip"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const sessionLifetime = 30 * 24 * time.Hour

// Session is a signed-in browser. Secret goes into its cookie.
type Session struct {
	Secret    string
	ExpiresAt time.Time
}

func startSession(ctx context.Context, q *store.Queries, userID uuid.UUID) (Session, error) {
	session := Session{Secret: newSecret(), ExpiresAt: time.Now().Add(sessionLifetime)}
	return session, q.CreateSession(ctx, store.CreateSessionParams{
		SecretHash: hashSecret(session.Secret), UserID: userID, ExpiresAt: session.ExpiresAt,
	})
}

// SignUp creates a student's account and signs it in. Address is the client's.
func (s *Service) SignUp(ctx context.Context, address string, input NewUser) (Session, error) {
	if !s.signupOpen {
		return Session{}, fault.New(fault.Forbidden, "sign-up is turned off here: ask your instructor for an account")
	}
	if err := s.signups.Take(network(address)); err != nil {
		return Session{}, err
	}
	input.Role = access.Student
	row, err := input.prepare(ctx, true)
	if err != nil {
		return Session{}, err
	}
	row.SignedUp = true
	user, err := insertUser(ctx, s.store.Queries, row)
	if err != nil {
		return Session{}, err
	}
	return startSession(ctx, s.store.Queries, user.ID)
}

// SignIn starts a session. Only wrong passwords count against the throttle.
func (s *Service) SignIn(ctx context.Context, address, username, password string) (Session, error) {
	user, err := s.checkPassword(ctx, address, strings.TrimSpace(username), password)
	if err != nil {
		return Session{}, err
	}
	if user.Disabled {
		return Session{}, errDisabled
	}
	var session Session
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := lockUnchanged(ctx, q, user); err != nil {
			return err
		}
		session, err = startSession(ctx, q, user.ID)
		return err
	})
	return session, err
}

// lockUnchanged refuses a password that was reset while it was being checked, and holds off any later reset.
func lockUnchanged(ctx context.Context, q *store.Queries, checked store.User) error {
	user, err := q.LockUser(ctx, checked.ID)
	if err == nil && user.PasswordHash != checked.PasswordHash {
		return errWrongPassword
	}
	return err
}

var errWrongPassword = fault.New(fault.Unauthenticated, "wrong username or password")

func (s *Service) checkPassword(ctx context.Context, address, username, password string) (store.User, error) {
	if !usernameShape.MatchString(username) {
		return store.User{}, errWrongPassword
	}
	userKey, addressKey := strings.ToLower(username), network(address)
	pairKey := userKey + " " + addressKey
	if err := s.failuresByPair.Take(ctx, pairKey); err != nil {
		return store.User{}, err
	}
	if err := s.failuresByAddress.Take(ctx, addressKey); err != nil {
		return store.User{}, err
	}
	if err := s.failuresByUser.Take(ctx, userKey); err != nil {
		return store.User{}, err
	}
	user, err := s.store.GetUser(ctx, username)
	if err != nil && !store.IsNotFound(err) {
		return user, err
	}
	matches, err := passwordMatches(ctx, user.PasswordHash, password)
	if err != nil {
		return user, err
	}
	if !matches {
		return user, errWrongPassword
	}
	s.failuresByPair.Refund(ctx, pairKey)
	s.failuresByAddress.Refund(ctx, addressKey)
	s.failuresByUser.Refund(ctx, userKey)
	return user, nil
}

// network is the throttle's key for an address: one IPv6 client holds a whole /64.
func network(address string) string {
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

// SessionActor returns who holds the session: the anonymous actor if it is unknown or over.
func (s *Service) SessionActor(ctx context.Context, secret string) (access.Actor, error) {
	user, err := s.store.GetSessionUser(ctx, hashSecret(secret))
	if store.IsNotFound(err) {
		return access.Actor{}, nil
	}
	if err != nil {
		return access.Actor{}, err
	}
	return actorFrom(user, access.Scopes), nil
}

// SignOut ends the session.
func (s *Service) SignOut(ctx context.Context, secret string) error {
	return s.store.DeleteSession(ctx, hashSecret(secret))
}
