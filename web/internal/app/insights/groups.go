package insights

import (
	"cmp"
	"context"
	"slices"

	"gavel/judge"
	"gavel/problems"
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
	// The shortest of its counterexamples, which is of Version.
	Version  catalog.Version
	Input    problems.Input
	Expected problems.Value
}

// gather sorts the attempts that have a counterexample into groups, each in the order given.
func gather(code []attempt) (groups [][]attempt, unexplained int) {
	type key struct{ mistake, input string }
	index := map[key]int{}
	for _, a := range code {
		if a.InputHash == nil {
			if verdict := judge.Verdict(a.Verdict); verdict == judge.WrongAnswer || verdict == judge.RuntimeError {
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
		shortest := slices.MinFunc(members, func(a, b attempt) int { return a.InputSize - b.InputSize })
		example, err := s.store.GetGroupExample(ctx, shortest.JudgingID)
		if err != nil {
			return err
		}
		if group.Version, err = s.catalog.Version(ctx, class.Version.ProblemID, class.Version.Slug, example.ProblemVersion); err != nil {
			return err
		}
		if group.Input, group.Expected, err = decode(group.Version, example.Input, example.Expected); err != nil {
			return err
		}
		class.Groups = append(class.Groups, group)
	}
	return nil
}
