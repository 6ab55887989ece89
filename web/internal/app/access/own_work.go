package access

import "slices"

// ForOwnWork returns the actor who reads a submission or a run. A token that may
// submit but not read gets what a student would: its own user's, without hidden tests.
func (a Actor) ForOwnWork() Actor {
	if slices.Contains(a.Scopes, Submit) && !slices.Contains(a.Scopes, Read) {
		a.Role, a.Scopes = Student, []Scope{Read}
	}
	return a
}
