// Package builtin holds the problems that ship with Gavel.
package builtin

import (
	"slices"
	"sync"

	"gavel/problems/builtin/internal/caniwin"
	"gavel/problems/builtin/internal/new21"
	"gavel/problems/builtin/internal/nim"
	"gavel/problems/builtin/internal/predictwinner"
	"gavel/problems/builtin/internal/spec"
)

type (
	// Definition is a problem with its solvers, tests, generator and explainer.
	// Its functions take valid inputs only, and are safe for concurrent use.
	Definition = spec.Definition
	// Test is a shipped Input, Visible if it is a sample.
	Test = spec.Test
	// Mistake is a known wrong solver, with a Hint for the student who shares it.
	Mistake = spec.Mistake
)

var definitions = sync.OnceValue(func() []*Definition {
	return []*Definition{caniwin.Definition(), caniwin.Classic(), predictwinner.Definition(), new21.Definition(), nim.Definition()}
})

// All lists the built-in problems. The definitions are shared: do not change them.
func All() []*Definition {
	return slices.Clone(definitions())
}

// Find looks a built-in problem up by its slug.
func Find(slug string) (*Definition, bool) {
	for _, d := range definitions() {
		if d.Slug == slug {
			return d, true
		}
	}
	return nil, false
}
