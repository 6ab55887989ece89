// Package icpc reads and writes problem packages in the ICPC format, with DOMjudge's additions.
// It also reads an instructor's own folder, which package assignment sorts.
package icpc

import (
	"gavel/problems"
	"gavel/problems/formats/assignment"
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
	// Taken says what each file of an instructor's own folder was taken for. A package has none, as its layout says so.
	Taken []Taken
}

// Taken is a file in one of its roles.
type Taken struct {
	Path string          `json:"path"`
	Role assignment.Role `json:"role,omitempty"`
	// Name is its place in the project, if that differs from Path.
	Name string `json:"name,omitempty"`
	// Reason explains a role that was a guess.
	Reason string `json:"reason,omitempty"`
}

// Test is one input. Name and Group are paths below data.
type Test struct {
	Name, Group string
	Visible     bool
	Input       signatures.Input
	// Expected is nil where the package has no answer, which the reference must then give.
	Expected signatures.Value
	// Points is what a unit test is worth. Nil is 1.
	Points *float64 `json:",omitempty"`
}

// Skipped is a file or a setting that was left out.
type Skipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}
