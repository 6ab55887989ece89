package catalog

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/kinds"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Limits on groups.
const (
	MaxGroups      = 50
	maxGroupName   = 60
	maxGroupPoints = 1_000_000
)

// NewGroup is a group as an instructor gives it. Was renames a group, which then keeps its tests.
type NewGroup struct {
	Name   string
	Points float64
	Was    string
}

// Group is a group with the number of tests that count toward it.
type Group struct {
	problems.Group
	Tests int
}

// GroupField names the name, points or was of the group at an index in a refusal's details.
func GroupField(index int, part string) string { return fmt.Sprintf("groups[%d].%s", index, part) }

// Groups returns a problem's groups, in order.
func (s *Service) Groups(ctx context.Context, actor access.Actor, slug string) ([]Group, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	return s.currentGroups(ctx, actor, slug)
}

func (s *Service) currentGroups(ctx context.Context, actor access.Actor, slug string) ([]Group, error) {
	version, err := s.Current(ctx, actor, slug)
	if err != nil || len(version.Groups) == 0 {
		return nil, err
	}
	groups := paging.Map(version.Groups, func(g problems.Group) Group { return Group{Group: g} })
	counts, err := s.store.CountTestsByGroup(ctx, store.CountTestsByGroupParams{ProblemID: version.ProblemID, Version: version.Number})
	for _, count := range counts {
		groups[judge.GroupOf(version.Groups, count.GroupName)].Tests += count.Total
	}
	return groups, err
}

// SetGroups replaces a problem's groups in a new version. Without any, judging is pass or fail.
// The tests of a group that is left out count toward the last.
func (s *Service) SetGroups(ctx context.Context, actor access.Actor, slug string, given []NewGroup) ([]Group, error) {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return nil, err
	}
	if version.ScoredByPackage() {
		return nil, fault.Field("groups", "%s is scored by its package's groups: change them there, and import it again", slug)
	}
	groups, renamed, err := version.readGroups(given)
	if err != nil {
		return nil, err
	}
	if err := s.revise(ctx, actor, version, func(r revision) error { return r.regroup(ctx, groups, renamed) }); err != nil {
		return nil, err
	}
	return s.currentGroups(ctx, actor, slug)
}

// readGroups also returns the new name of each renamed group, by its old one.
func (v Version) readGroups(given []NewGroup) (groups []problems.Group, renamed map[string]string, err error) {
	if len(given) > MaxGroups {
		return nil, nil, fault.Field("groups", "a problem may have at most %d groups, and you gave %d", MaxGroups, len(given))
	}
	renamed = map[string]string{}
	var total float64
	for i, group := range given {
		refuse := func(part, format string, args ...any) error {
			return fault.Field(GroupField(i, part), "group %d: %s", i+1, fmt.Sprintf(format, args...))
		}
		name := strings.TrimSpace(group.Name)
		was, wasErr := v.groupNamed(group.Was)
		switch nameErr := fault.CheckLine("name", name, maxGroupName); {
		case name == "":
			return nil, nil, refuse("name", "name is missing")
		case nameErr != nil:
			return nil, nil, refuse("name", "%v", nameErr)
		case slices.ContainsFunc(groups, func(g problems.Group) bool { return strings.EqualFold(g.Name, name) }):
			return nil, nil, refuse("name", "the name %q is given twice", name)
		case !(group.Points >= 0 && group.Points <= maxGroupPoints): // also refuses NaN
			return nil, nil, refuse("points", "points must be between 0 and %d", maxGroupPoints)
		case wasErr != nil:
			return nil, nil, refuse("was", "%v", wasErr)
		case renamed[was] != "":
			return nil, nil, refuse("was", "%q is renamed twice", was)
		case was != "" && was != name:
			renamed[was] = name
		}
		groups, total = append(groups, problems.Group{Name: name, Points: group.Points}), total+group.Points
	}
	if len(groups) > 0 && total == 0 {
		return nil, nil, fault.Field("groups", "the groups have no points: give some to at least one")
	}
	return groups, renamed, nil
}

func (r revision) regroup(ctx context.Context, groups []problems.Group, renamed map[string]string) error {
	problem, err := definitionIn(r.head)
	if err != nil {
		return err
	}
	if slices.Equal(problem.Groups, groups) && len(renamed) == 0 {
		return nil
	}
	rows, err := r.q.ListTestsInGroups(ctx, store.ListTestsInGroupsParams{
		ProblemID: r.head.ProblemID, Version: r.head.Version, GroupNames: slices.Collect(maps.Keys(renamed)),
	})
	if err != nil {
		return err
	}
	moved := paging.Map(rows, func(row store.ListTestsInGroupsRow) testRow {
		row.GroupName = renamed[row.GroupName]
		return testRow(row)
	})
	if r.head, err = withGroups(r.head, groups); err != nil {
		return err
	}
	return r.changeTests(ctx, "Changed the groups", paging.Map(moved, func(t testRow) uuid.UUID { return t.ID }), moved)
}

// TestGroupNames lists the groups that a test may be put in: the problem's, or else its package's folders.
func (v Version) TestGroupNames() []string {
	if kind, ok := kinds.Of(v.Problem).(kinds.Folders); ok && len(v.Groups) == 0 {
		return kind.Folders(v.Problem)
	}
	return paging.Map(v.Groups, func(g problems.Group) string { return g.Name })
}

// countsToward names the group in which a test with this stored group is scored.
func (v Version) countsToward(stored string) string {
	if i := judge.GroupOf(v.Groups, stored); i >= 0 {
		return v.Groups[i].Name
	}
	if slices.Contains(v.TestGroupNames(), stored) {
		return stored
	}
	return ""
}

// groupNamed returns a group's name as the problem spells it. The empty name stands for none.
func (v Version) groupNamed(name string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", nil
	}
	names := v.TestGroupNames()
	for _, group := range names {
		if strings.EqualFold(group, name) {
			return group, nil
		}
	}
	if len(names) == 0 {
		return "", fault.Field("group", "there is no group %.100q: %s has no groups yet", name, v.Slug)
	}
	return "", fault.Field("group", "there is no group %.100q: give one of %s", name, strings.Join(names, ", "))
}
