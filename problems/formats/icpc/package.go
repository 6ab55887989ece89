// Package icpc reads and writes problem packages in the ICPC format, with DOMjudge's additions.
package icpc

import (
	"gavel/problems"
	"gavel/problems/signatures"
)

// Package is a problem with its tests. Large data is in the filestore.Store that it was read into.
type Package struct {
	// Slug is suggested by the package's own name, and may be empty.
	Slug string
	// Problem has no time limit if the package leaves it to be derived.
	Problem problems.Problem
	// Tests are in the order of judging.
	Tests []Test
	// Skipped lists what was left out, none of which changes a verdict.
	Skipped []Skipped
}

// Test is one input. Name and Group are paths below data.
type Test struct {
	Name, Group string
	Visible     bool
	Input       signatures.Input
	// Expected is nil where the package has no answer, which the reference must then give.
	Expected signatures.Value
	// Points is set where the kind finds its tests. Nil is 1.
	Points *float64 `json:",omitempty"`
}

// Skipped is a file or a setting that was left out.
type Skipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}
