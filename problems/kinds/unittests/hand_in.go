package unittests

import (
	"slices"

	"gavel/problems"
	"gavel/problems/frameworks"
)

// FilesToHandIn names the files that a student has to write: those of the starter that the reference changes, or else
// all that the starter, the reference or the autograder's script names.
func FilesToHandIn(p problems.Problem) []string {
	original, suite := Original(p), p.UnitTests.Inline()
	changed := kept(p.StarterFiles, func(file problems.SourceFile) bool { return isTask(original, file) })
	for _, names := range [][]string{changed.Names(), kept(original, IsSource).Names(), original.Names(), copiedByAutograder(p)} {
		names = slices.DeleteFunc(names, func(name string) bool { return suite.Has(name) && p.UnitTests.Framework != frameworks.Doctest })
		if slices.Sort(names); len(names) > 0 {
			return slices.Compact(names)
		}
	}
	return nil
}
