package icpc

import "gavel/problems"

// readNewerScoring reads a folder's scores under the rules of 2025-09. Only data/secret
// has any, and the folders directly in it that have settings.
func (r *reader) readNewerScoring(s *settings, g *problems.TestGroup, hasFile bool, earlier groups) {
	g.MaxScore, g.Aggregation, g.RequirePass = nil, "", nil
	switch {
	case g.Name == "secret":
		g.MaxScore, g.Aggregation = new(100.0), "sum"
	case hasFile && parent(g.Name) == "secret":
		g.Aggregation = "pass-fail"
	default:
		if hasFile && parent(g.Name) != "" {
			s.fault("makes a group, but groups must be directly in data/secret")
		}
		return
	}
	score, aggregation, required := s.take("max_score"), s.take("score_aggregation"), s.take("require_pass")
	if drafted := s.take("scoring"); drafted.isSet() { // as drafts spelled them
		keys := drafted.mapping()
		score, aggregation, required = keys.take("score"), keys.take("aggregation"), keys.take("require_pass", "require-pass")
		keys.refuseRest()
	}
	if score.text() == "unbounded" {
		g.MaxScore = nil
	} else if score.isSet() {
		if g.MaxScore = new(score.number(0)); *g.MaxScore < 0 {
			score.fault("cannot be negative")
		}
	}
	if g.MaxScore == nil && g.Name != "secret" && earlier["secret"].MaxScore != nil {
		s.fault("needs max_score, since that of data/secret is not unbounded")
	}
	if choice := aggregation.oneOf("pass-fail", "sum", "min"); choice != "" {
		g.Aggregation = choice
	}
	for _, item := range required.items() {
		name := item.text()
		if g.RequirePass = append(g.RequirePass, name); name != "sample" && earlier[name].Aggregation != "pass-fail" {
			required.fault("names %s, which is neither sample nor an earlier pass-fail group", name)
		}
	}
}

// groupOf gives the group of a test's file. Under the rules of 2025-09, a folder need not be a group.
func groupOf(stdio *problems.Stdio, listed groups, file string) string {
	folder := parent(file)
	for stdio.Scoring == problems.Scoring2025 && parent(folder) != "" && listed[folder].Aggregation == "" {
		folder = parent(folder)
	}
	return folder
}
