package access

import (
	"slices"

	"github.com/google/uuid"
)

// ForOwnWork returns the actor who reads a submission or a run. A token that may
// submit but not read gets what a student would: its own user's, without hidden tests.
func (a Actor) ForOwnWork() Actor {
	if slices.Contains(a.Scopes, Submit) && !slices.Contains(a.Scopes, Read) {
		a.Role, a.Scopes, a.ownWorkOnly = Student, []Scope{Read}, true
	}
	return a
}

// MayOversee reports whether the actor's place on a staff counts for reading others' work and hidden tests.
func (a Actor) MayOversee() bool { return !a.ownWorkOnly && slices.Contains(a.Scopes, Read) }

// Reader is the actor as the SQL functions visible_submissions and problem_role know them.
func (a Actor) Reader() uuid.UUID {
	if a.Is(Admin) {
		return uuid.Max
	}
	return a.ID
}
