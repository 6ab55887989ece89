package insights

import (
	"cmp"
	"context"
	"slices"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/worker"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/catalog"
)

// maxGroups is how many groups of wrong answers are told, the largest first.
const maxGroups = 50

// Group is the failed submissions that behave like one known mistake, or else share a counterexample.
type Group struct {
	Count
	Mistake, Hint string // empty for a shared counterexample
	// Unsolved counts its students who have no accepted code.
	Unsolved int
	Newest   []Work // each student's newest submission in it
	// The shortest of its counterexamples, which is of Version. Input is nil if it has none, as with a mistake of speed.
	Version  catalog.Version
	Input    signatures.Input
	Expected signatures.Value
}

// dropOutdated clears what was found before a rejudge, where the version that judged since has other rules.
func (s *Service) dropOutdated(ctx context.Context, of catalog.Version, code []attempt) error {
	alike := map[[2]int]bool{}
	for i, a := range code {
		if a.SearchedJudging == nil || a.SearchedVersion == a.ProblemVersion {
			continue
		}
		pair := [2]int{a.SearchedVersion, a.ProblemVersion}
		if _, known := alike[pair]; !known {
			then, thenErr := s.catalog.Version(ctx, of.ProblemID, of.Slug, a.SearchedVersion)
			now, nowErr := s.catalog.Version(ctx, of.ProblemID, of.Slug, a.ProblemVersion)
			if err := cmp.Or(thenErr, nowErr); err != nil {
				return err
			}
			alike[pair] = counterexample.SearchesAlike(then.Problem, now.Problem)
		}
		if !alike[pair] {
			code[i].SearchedJudging = nil
		}
	}
	return nil
}

// gather sorts the attempts that have a counterexample or a known mistake into groups, each in the order given.
func gather(code []attempt) (groups [][]attempt, unexplained int) {
	type key struct{ mistake, input string }
	index := map[key]int{}
	for _, a := range code {
		if a.SearchedJudging == nil {
			if counterexample.Refutable(judge.Verdict(a.Verdict)) {
				unexplained++
			}
			continue
		}
		k := key{mistake: a.Mistake}
		if k.mistake == "" {
			k.input = string(a.InputHash)
		}
		if _, known := index[k]; !known {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], a)
	}
	slices.SortStableFunc(groups, func(a, b []attempt) int { return cmp.Or(count(b).Students-count(a).Students, len(b)-len(a)) })
	return groups, unexplained
}

func (s *Service) addGroups(ctx context.Context, class *Class, code []attempt) error {
	if err := s.dropOutdated(ctx, class.Version, code); err != nil {
		return err
	}
	var groups [][]attempt
	groups, class.Unexplained = gather(code)
	solvers := students(where(code, accepted))
	for _, members := range groups {
		if len(class.Groups) == maxGroups {
			class.Scattered += len(members)
			continue
		}
		group := Group{Count: count(members), Mistake: members[0].Mistake, Hint: members[0].Hint}
		seen := map[string]bool{}
		for _, a := range members {
			if seen[a.Username] {
				continue
			}
			seen[a.Username] = true
			group.Newest = append(group.Newest, Work{a.ID, a.Username})
			if !solvers[a.Username] {
				group.Unsolved++
			}
		}
		if err := s.addExample(ctx, &group, class.Version, members); err != nil {
			return err
		}
		class.Groups = append(class.Groups, group)
	}
	return nil
}

func (s *Service) addExample(ctx context.Context, group *Group, of catalog.Version, members []attempt) error {
	refuted := where(members, func(a attempt) bool { return a.InputHash != nil })
	if len(refuted) == 0 {
		return nil
	}
	shortest := slices.MinFunc(refuted, func(a, b attempt) int { return a.InputSize - b.InputSize })
	example, err := s.store.GetGroupExample(ctx, *shortest.SearchedJudging)
	if store.IsNotFound(err) || err == nil && example.Input == nil {
		return nil // It has just become a hidden test, and another is sought.
	}
	if err != nil {
		return err
	}
	if !of.Standing.Staff {
		if hidden, err := s.store.IsHiddenInput(ctx, worker.VersionID{Problem: of.ProblemID, Number: example.ProblemVersion}, example.Input); hidden || err != nil {
			return err
		}
	}
	if group.Version, err = s.catalog.Version(ctx, of.ProblemID, of.Slug, example.ProblemVersion); err != nil {
		return err
	}
	group.Input, group.Expected, err = decode(group.Version, example.Input, example.Expected)
	return err
}
