// Package access says who is asking and what they may do.
package access

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/web/internal/app/fault"
)

// Role is a user's standing on the whole site.
type Role string

// The roles. Each may do all that the one before may.
const (
	Student    Role = "student"
	Instructor Role = "instructor"
	Admin      Role = "admin"
)

// Roles lists the roles from least to most powerful.
var Roles = []Role{Student, Instructor, Admin}

// Scope narrows what an API token may do. It never adds to its user's role.
type Scope string

// The scopes.
const (
	Read   Scope = "read"   // see whatever the user sees
	Submit Scope = "submit" // draw sheets and make submissions
	Teach  Scope = "teach"  // change problems and their tests
	Manage Scope = "manage" // change accounts and tokens
)

// Scopes lists every scope.
var Scopes = []Scope{Read, Submit, Teach, Manage}

// Actor is who makes a request. The zero Actor is an anonymous visitor.
type Actor struct {
	ID       uuid.UUID
	Username string
	Name     string
	Role     Role
	Scopes   []Scope
	// Until is when the token in use expires, if it does.
	Until *time.Time

	ownWorkOnly bool
}

// Operator is whoever runs the gavel command: holding the database, they may do anything.
var Operator = Actor{Role: Admin, Scopes: Scopes}

// SignedIn reports whether the actor is known.
func (a Actor) SignedIn() bool { return a.Role != "" }

// Is reports whether the actor has the role or a higher one.
func (a Actor) Is(role Role) bool {
	return slices.Index(Roles, a.Role) >= slices.Index(Roles, role)
}

// Require refuses an actor who lacks the role or the scope.
func (a Actor) Require(role Role, scope Scope) error {
	switch {
	case !a.SignedIn():
		return fault.New(fault.Unauthenticated, "sign in first")
	case !a.Is(role):
		return fault.New(fault.Forbidden, "this needs the role %s, and yours is %s", role, a.Role)
	case !slices.Contains(a.Scopes, scope):
		return fault.New(fault.Forbidden, "this needs a token with the scope %q", scope)
	}
	return nil
}
