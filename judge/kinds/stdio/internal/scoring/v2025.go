package scoring

import (
	"fmt"
	"math"
	"slices"
)

const passFail = "pass-fail"

// gradeRoot gives the submission the points of the secret tests. Samples only pass or fail.
func (g *grader) gradeRoot(root *group) (points Points, err error) {
	for _, m := range root.members {
		if m.group == nil {
			continue
		}
		if points, err = g.grade(m.group); err != nil {
			return Points{}, err
		}
	}
	g.points[""] = points
	return points, nil
}

func (g *group) aggregation() string {
	switch {
	case g.Name == "sample":
		return passFail
	case g.Aggregation != "":
		return g.Aggregation
	case g.Name == "secret":
		return "sum"
	}
	return passFail
}

func (g *grader) grade(group *group) (Points, error) {
	if known, ok := g.points[group.Name]; ok {
		return known, nil
	}
	g.points[group.Name] = Points{} // not run, as a group that requires itself finds it
	if met, err := g.requirementsMet(group); !met {
		return Points{}, err
	}
	points, how := Points{Verdict: Accepted}, group.aggregation()
	var scores []float64
	for _, m := range group.members {
		own, err := g.member(group, m)
		if err != nil {
			return Points{}, err
		}
		scores = append(scores, own.Earned)
		if points.Verdict == Accepted {
			points.Verdict = own.Verdict
		}
		if own.Verdict != Accepted && (how == passFail || how == "min" && own.Earned == 0) {
			break
		}
	}
	if how != passFail {
		points.Earned = min(aggregate(how, scores), group.bound())
	} else if points.Verdict == Accepted {
		points.Earned = g.best(group)
	}
	g.points[group.Name] = points
	return points, nil
}

func (g *grader) requirementsMet(group *group) (bool, error) {
	for _, name := range group.RequirePass {
		// A group without tests fails none.
		if required, ok := g.groups[name]; ok {
			if points, err := g.grade(required); points.Verdict != Accepted {
				return false, err
			}
		}
	}
	return true, nil
}

func (g *grader) member(group *group, m member) (Points, error) {
	if m.group != nil {
		return g.grade(m.group)
	}
	result, err := g.run(m.test)
	if err != nil || group.Name == "sample" {
		return Points{Verdict: result.Verdict}, err
	}
	earned, broken := group.testScore(result)
	if broken != "" {
		return Points{}, &RuleError{Test: m.test, Reason: broken}
	}
	return Points{Verdict: result.Verdict, Earned: earned}, nil
}

// testMax is the most that one of the group's tests can earn.
func (g *group) testMax() float64 {
	if g.aggregation() == "sum" {
		return g.bound() / float64(len(g.members))
	}
	return g.bound()
}

// testScore returns a test's points, or the rule that its validator broke.
func (g *group) testScore(r Result) (earned float64, broken string) {
	const rounding = 1 + 1e-6
	most, scored := g.testMax(), r.Score != nil || r.Multiplier != nil
	switch {
	case r.Score != nil && r.Multiplier != nil:
		return 0, "it wrote both score.txt and score_multiplier.txt"
	case scored && r.Verdict != Accepted:
		return 0, "it wrote a score for an output that it rejected"
	case scored && g.aggregation() == passFail:
		return 0, "it wrote a score in a pass-fail group"
	case r.Verdict != Accepted || g.aggregation() == passFail:
		return 0, ""
	case r.Score != nil && (*r.Score < 0 || *r.Score > most*rounding):
		return 0, fmt.Sprintf("its score %g is not from 0 to %g", *r.Score, most)
	case r.Score != nil:
		return min(*r.Score, most), ""
	case math.IsInf(most, 1):
		return 0, "it wrote no score.txt, which a group without a maximum needs"
	case r.Multiplier == nil:
		return most, ""
	case *r.Multiplier < 0 || *r.Multiplier > 1:
		return 0, fmt.Sprintf("its multiplier %g is not from 0 to 1", *r.Multiplier)
	}
	return most * *r.Multiplier, ""
}

// best is what a faultless solution earns.
func (g *grader) best(group *group) float64 {
	switch {
	case group.Name == "":
		if secret, ok := g.groups["secret"]; ok {
			return g.best(secret)
		}
		return 0
	case group.Name == "sample" || group.aggregation() == passFail && group.MaxScore == nil:
		return 0
	case group.aggregation() == passFail || slices.ContainsFunc(group.members, func(m member) bool { return m.group == nil }):
		return group.bound()
	}
	scores := make([]float64, len(group.members))
	for i, m := range group.members {
		scores[i] = g.best(m.group)
	}
	return min(aggregate(group.aggregation(), scores), group.bound())
}
