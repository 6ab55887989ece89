// Package sql defines problems whose submissions are queries.
package sql

import (
	"gavel/problems"
	"gavel/problems/signatures"
)

// Kind implements kinds.Kind.
type Kind struct{}

// Name is the kind's in the API.
func (Kind) Name() problems.Kind { return problems.SQLKind }

// Noun names such a problem in a sentence.
func (Kind) Noun() string { return "a SQL problem" }

// Marker is the kind's settings.
func (Kind) Marker(given problems.Problem) string {
	if given.SQL == nil {
		return ""
	}
	return "sql"
}

// Mark cannot make a schema up.
func (Kind) Mark(r problems.Review, given problems.Problem) problems.Problem {
	r.RefuseIf(true, "sql", "is missing: give one with a schema")
	return given
}

// Traits follow from the reference query, which gives every answer.
func (Kind) Traits(problems.Problem) problems.Traits { return problems.Traits{} }

// Check cleans the limits.
func (Kind) Check(r problems.Review, p, _ problems.Problem) problems.Problem {
	p.Signature, p.Limits = signatures.TextSignature(), r.Limits(p.Limits)
	return p
}
