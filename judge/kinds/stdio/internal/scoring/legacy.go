package scoring

import (
	"math"
	"slices"
)

// worstFirst is the order in which worst_error picks a verdict.
var worstFirst = []string{"runtime_error", "memory_limit_exceeded", "time_limit_exceeded", "output_limit_exceeded", "wrong_answer"}

// flag returns the last of the group's grader flags that is among the choices.
func (g *group) flag(choices ...string) string {
	for _, flag := range slices.Backward(g.GraderFlags) {
		if slices.Contains(choices, flag) {
			return flag
		}
	}
	return ""
}

func (g *group) ignoresSample() bool { return g.Name == "" && g.flag("ignore_sample") != "" }

func (g *group) join(scores []float64) float64 {
	if g.ignoresSample() {
		scores = scores[len(scores)-1:]
	}
	return min(aggregate(g.flag("sum", "avg", "min", "max"), scores), g.bound())
}

// gradeLegacy does what the format's default grader does. A group that is not accepted earns nothing.
func (g *grader) gradeLegacy(group *group) (Points, error) {
	var verdicts []string
	var scores []float64
	for _, m := range group.members {
		points, err := g.legacyMember(group, m)
		if err != nil {
			return Points{}, err
		}
		verdicts, scores = append(verdicts, points.Verdict), append(scores, points.Earned)
		if points.Verdict != Accepted && !group.ContinueOnReject {
			break
		}
	}
	points := Points{Verdict: group.legacyVerdict(verdicts)}
	if points.Verdict == Accepted {
		points.Earned = group.join(scores)
	}
	g.points[group.Name] = points
	return points, nil
}

func (g *grader) legacyMember(group *group, m member) (Points, error) {
	if m.group != nil {
		return g.gradeLegacy(m.group)
	}
	result, err := g.run(m.test)
	points := Points{Verdict: result.Verdict, Earned: group.RejectScore}
	switch {
	case result.Verdict != Accepted:
	case result.Score != nil:
		points.Earned, g.validatorScored = *result.Score, true
	case result.Multiplier != nil:
		points.Earned = *result.Multiplier * group.AcceptScore
	default:
		points.Earned = group.AcceptScore
	}
	return points, err
}

func (g *group) legacyVerdict(verdicts []string) string {
	if g.ignoresSample() {
		verdicts = verdicts[len(verdicts)-1:]
	}
	first := slices.IndexFunc(verdicts, func(v string) bool { return v != Accepted })
	how := g.flag("worst_error", "no_errors", "first_error", "always_accept")
	if first < 0 || how == "always_accept" || g.flag("accept_if_any_accepted") != "" && slices.Contains(verdicts, Accepted) {
		return Accepted
	}
	if worst := slices.IndexFunc(worstFirst, func(v string) bool { return slices.Contains(verdicts, v) }); how != "first_error" && worst >= 0 {
		return worstFirst[worst]
	}
	return verdicts[first]
}

// bestLegacy is what a faultless solution earns.
func (g *grader) bestLegacy(group *group) float64 {
	scores := make([]float64, len(group.members))
	for i, m := range group.members {
		switch {
		case m.group != nil:
			scores[i] = g.bestLegacy(m.group)
		case g.validatorScored:
			scores[i] = math.Inf(1)
		default:
			scores[i] = group.AcceptScore
		}
	}
	return group.join(scores)
}
