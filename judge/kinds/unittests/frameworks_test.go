package unittests

import (
	"testing"

	"gavel/problems/frameworks"
)

func TestEveryFrameworkHasAFinder(t *testing.T) {
	for _, framework := range frameworks.All {
		if finders[framework.ID] == nil {
			t.Errorf("%s has none", framework.Name)
		}
	}
}
