// Package scoring works out a package's points by the rules of its format. It asks only for the tests that can still count.
package scoring

import (
	"math"
	"path"
	"slices"
	"strings"

	"gavel/problems"
)

// Accepted is the verdict of a passed test. Other verdicts are named as the judge names them.
const Accepted = "accepted"

// Result is how a test went. Score and Multiplier come from a validator's files.
type Result struct {
	Verdict           string
	Score, Multiplier *float64
}

// Points are what a group earned. Max is infinite where there is no bound.
type Points struct {
	Verdict     string // empty if the group was not run
	Earned, Max float64
}

// RuleError says that a validator's score breaks the rules. Test is its index.
type RuleError struct {
	Test   int
	Reason string
}

func (e *RuleError) Error() string { return e.Reason }

// group is a folder of tests.
type group struct {
	problems.TestGroup
	members []member
}

// member is a group, or else the test with this index.
type member struct {
	group *group
	test  int
}

type grader struct {
	groups map[string]*group
	run    func(test int) (Result, error)
	points map[string]Points
	// validatorScored says that tests have no fixed worth.
	validatorScored bool
}

// Grade returns every group's points by its name, and the submission's under "".
// GroupOf names each test's group. Run is called at most once for a test.
func Grade(stdio *problems.Stdio, groupOf []string, run func(test int) (Result, error)) (map[string]Points, error) {
	g := &grader{groups: map[string]*group{"": {TestGroup: Settings(stdio, "")}}, run: run, points: map[string]Points{}}
	for test, name := range groupOf {
		home := g.group(stdio, name)
		home.members = append(home.members, member{test: test})
	}
	grade, best := g.gradeLegacy, g.bestLegacy
	if stdio.Scoring == problems.Scoring2025 {
		grade, best = g.gradeRoot, g.best
	}
	if _, err := grade(g.groups[""]); err != nil {
		return nil, err
	}
	for name, group := range g.groups {
		points := g.points[name]
		points.Max = best(group)
		g.points[name] = points
	}
	return g.points, nil
}

// group finds a group, or makes it with those above it.
func (g *grader) group(stdio *problems.Stdio, name string) *group {
	if known, ok := g.groups[name]; ok {
		return known
	}
	settings := Settings(stdio, name)
	if settings.Name != name {
		if stdio.Scoring == problems.Scoring2025 && strings.Contains(name, "/") {
			return g.group(stdio, Parent(name)) // it is only a folder
		}
		settings.Name = name
	}
	made, parent := &group{TestGroup: settings}, g.group(stdio, Parent(name))
	at := len(parent.members)
	if name == "sample" {
		at = 0
	}
	g.groups[name], parent.members = made, slices.Insert(parent.members, at, member{group: made})
	return made
}

// Parent names the group that holds a test or a group. The root is "".
func Parent(name string) string {
	folder, _ := path.Split(name)
	return strings.TrimSuffix(folder, "/")
}

// Settings returns those of a group, or of the nearest one above it that is listed.
func Settings(stdio *problems.Stdio, name string) problems.TestGroup {
	for ; ; name = Parent(name) {
		if i := slices.IndexFunc(stdio.TestGroups, func(g problems.TestGroup) bool { return g.Name == name }); i >= 0 {
			return stdio.TestGroups[i]
		}
		if name == "" {
			return problems.TestGroup{AcceptScore: 1}
		}
	}
}

func (g *group) bound() float64 {
	if g.MaxScore == nil {
		return math.Inf(1)
	}
	return *g.MaxScore
}

// aggregate joins scores, of which there is at least one. It adds them unless told otherwise.
func aggregate(how string, scores []float64) (total float64) {
	switch how {
	case "min":
		return slices.Min(scores)
	case "max":
		return slices.Max(scores)
	}
	for _, score := range scores {
		total += score
	}
	if how == "avg" {
		return total / float64(len(scores))
	}
	return total
}
