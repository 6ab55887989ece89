package accounts

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

const (
	tokenPrefix = "gavel_" // lets secret scanners recognise a leaked token
	// A token's last use is noted this rarely, so that reading stays free of writes.
	lastUsedPrecision = time.Minute
	// In some time zone a later time falls in the year 10000, which RFC 3339 cannot write.
	lastExpiryYear = 9998
)

// Token is an API token. Secret is set only when it is created.
type Token struct {
	ID         uuid.UUID
	Name       string
	Secret     string
	Scopes     []access.Scope
	CreatedAt  time.Time
	ExpiresAt  *time.Time
	LastUsedAt *time.Time
}

// NewToken describes a token to create. Nil Scopes means all that the actor has.
type NewToken struct {
	Name      string
	Scopes    []access.Scope
	ExpiresAt *time.Time
}

func tokenFrom(row store.APIToken) Token {
	return Token{
		ID: row.ID, Name: row.Name, CreatedAt: row.CreatedAt, ExpiresAt: row.ExpiresAt, LastUsedAt: row.LastUsedAt,
		Scopes: paging.Map(row.Scopes, func(scope string) access.Scope { return access.Scope(scope) }),
	}
}

func (n NewToken) check(actor access.Actor) error {
	switch {
	case n.Name == "":
		return fault.Field("name", "name is missing: say what the token is for")
	case len(n.Scopes) == 0:
		return fault.Field("scopes", "scopes is empty: choose at least one")
	case n.ExpiresAt != nil && !n.ExpiresAt.After(time.Now()):
		return fault.Field("expires_at", "expires_at is in the past")
	case n.ExpiresAt != nil && n.ExpiresAt.Year() > lastExpiryYear:
		return fault.Field("expires_at", "expires_at is after the year %d: leave it out for a token that never expires", lastExpiryYear)
	}
	for _, scope := range n.Scopes {
		if !slices.Contains(access.Scopes, scope) {
			return fault.Field("scopes", "scopes holds %q, which is not one of %v", scope, access.Scopes)
		}
		// A token cannot make one that is stronger than itself.
		if err := actor.Require(access.Student, scope); err != nil {
			return err
		}
	}
	return checkName(n.Name)
}

// tokenOwner returns the account whose tokens the actor asks about: their own, or any for an administrator.
func (s *Service) tokenOwner(ctx context.Context, actor access.Actor, username string) (store.User, error) {
	role := access.Admin
	if strings.EqualFold(username, actor.Username) {
		role = access.Student
	}
	if err := actor.Require(role, access.Manage); err != nil {
		return store.User{}, err
	}
	return s.findUser(ctx, actor, username, access.Admin)
}

// CreateToken makes a token for a user.
func (s *Service) CreateToken(ctx context.Context, actor access.Actor, username string, input NewToken) (Token, error) {
	input.Name = strings.TrimSpace(input.Name)
	if input.Scopes == nil {
		input.Scopes = actor.Scopes
	}
	// A token cannot make one that outlives it.
	if actor.Until != nil && (input.ExpiresAt == nil || input.ExpiresAt.After(*actor.Until)) {
		input.ExpiresAt = actor.Until
	}
	user, err := s.tokenOwner(ctx, actor, username)
	if err = cmp.Or(err, input.check(actor)); err != nil {
		return Token{}, err
	}
	if user.Automation {
		return Token{}, errAutomation
	}
	var scopes []string
	for _, scope := range access.Scopes {
		if slices.Contains(input.Scopes, scope) {
			scopes = append(scopes, string(scope))
		}
	}
	secret := tokenPrefix + newSecret()
	row, err := s.store.CreateToken(ctx, store.CreateTokenParams{
		ID: store.NewID(), SecretHash: hashSecret(secret), UserID: user.ID,
		Name: input.Name, Scopes: scopes, ExpiresAt: input.ExpiresAt,
	})
	token := tokenFrom(row)
	token.Secret = secret
	return token, err
}

// ListTokens returns a user's tokens, oldest first.
func (s *Service) ListTokens(ctx context.Context, actor access.Actor, username string, page paging.Request) (paging.Page[Token], error) {
	after, pageErr := page.ID()
	user, err := s.tokenOwner(ctx, actor, username)
	if err = cmp.Or(err, pageErr); err != nil {
		return paging.Page[Token]{}, err
	}
	rows, err := s.store.ListTokens(ctx, store.ListTokensParams{UserID: user.ID, After: after, RowLimit: page.Rows()})
	return paging.Cut(page, paging.Map(rows, tokenFrom), func(t Token) string { return t.ID.String() }), err
}

// RevokeToken deletes one of a user's tokens.
func (s *Service) RevokeToken(ctx context.Context, actor access.Actor, username string, id uuid.UUID) error {
	user, err := s.tokenOwner(ctx, actor, username)
	if err != nil {
		return err
	}
	deleted, err := s.store.DeleteToken(ctx, store.DeleteTokenParams{ID: id, UserID: user.ID})
	if err == nil && deleted == 0 {
		return fault.New(fault.NotFound, "%s has no token %s", user.Username, id)
	}
	return err
}

// TokenActor returns who holds the bearer token, with the token's scopes.
func (s *Service) TokenActor(ctx context.Context, secret string) (access.Actor, error) {
	hash := hashSecret(secret)
	if s.automation.accepts(hash) {
		return s.automation.actor, nil
	}
	row, err := s.store.GetTokenUser(ctx, hash)
	if store.IsNotFound(err) {
		return access.Actor{}, fault.New(fault.Unauthenticated, "the token is unknown, revoked or expired")
	}
	if err != nil {
		return access.Actor{}, err
	}
	token := tokenFrom(row.APIToken)
	if token.LastUsedAt == nil || time.Since(*token.LastUsedAt) > lastUsedPrecision {
		if err := s.store.TouchToken(ctx, token.ID); err != nil {
			return access.Actor{}, err
		}
	}
	actor := actorFrom(row.User, token.Scopes)
	actor.Until = token.ExpiresAt
	return actor, nil
}
