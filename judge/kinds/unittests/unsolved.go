package unittests

import (
	"context"
	"maps"
	"regexp"
	"slices"

	"gavel/judge"
	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages"
	"gavel/problems"
)

// lacksLibrary matches the compilers' words for what no student could supply.
var lacksLibrary = regexp.MustCompile(`error: package \S+\.\S+ does not exist|No such file or directory\s+\d+ \| *# *include *<|` +
	`the package "\S+" cannot be imported|Nothing is downloaded here|No module named|undeclared crate|unlinked crate|can't find crate|maybe a missing crate`)

// runUnsolved finds the tests of a problem that has only a starter, with which they need not compile or load yet.
// If they do not, it also returns why.
func (k *kind) runUnsolved(ctx context.Context, starter problems.Code, limits problems.Limits) (ran *results, complaint string, err error) {
	s, err := k.submission(ctx, starter, limits)
	if err != nil {
		return nil, "", err
	}
	ran, err = s.runAll(ctx, nil)
	message, rejected := languages.Rejected(err)
	switch {
	case err != nil && !rejected:
		return nil, "", err
	case rejected:
		complaint = string(message)
	case ran.partly != nil:
		complaint = string(ran.partly)
	case len(ran.broken) > 0:
		complaint = account(ran.broken[slices.Min(slices.Collect(maps.Keys(ran.broken)))].TestOutcome)
	}
	if complaint == "" || lacksLibrary.MatchString(complaint) {
		return ran, "", whole(ran, err)
	}
	switch tools := s.tools.Framework.(type) {
	case harness.Lister:
		if found := tools.List(s.project); found != nil {
			ran, err = &results{found: found}, nil
		}
	case harness.Sketcher:
		s.project.Submission = tools.Sketch(s.project)
		ran, err = s.runAll(ctx, nil)
	}
	return ran, judge.Excerpt([]byte(complaint)), err
}
