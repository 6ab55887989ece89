package icpc

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"gavel/problems"
)

const (
	patternsFile = "submissions/submissions.yaml"
	maxRules     = 1000
)

// pattern is what submissions.yaml says of the solutions that a glob matches.
type pattern struct {
	glob            string
	language, entry string
	isModel         bool
	rules           []problems.Rule
	// folderRule replaces parts of a folder's usual demand, since the glob is just the folder's name.
	folderRule problems.Rule
}

func (r *reader) readPatterns() (patterns []pattern) {
	file := r.settings(patternsFile)
	count := 0
	for _, glob := range file.keys {
		s := file.at(glob).mapping()
		if count += 1 + len(s.keys); count > maxRules {
			r.stop(tooLarge("%s: has more than %d keys", patternsFile, maxRules))
			return nil
		}
		p := pattern{glob: strings.TrimSuffix(glob, "/"), language: s.take("language").text(), entry: s.take("entrypoint").text()}
		p.isModel = s.take("model_solution").isTrue()
		s.take("authors")
		p.addRule(r.readRule(s, ""))
		for _, tests := range s.rest() {
			if !s.at(tests).isMapping() {
				s.at(tests).fault("is not a known key")
				continue
			}
			inner := s.at(tests).mapping()
			p.addRule(r.readRule(inner, tests))
			inner.refuseRest()
		}
		if err := problems.CheckGlob(p.glob); err != nil {
			s.fault("is not a glob: %v", err)
			continue
		}
		patterns = append(patterns, p)
	}
	return patterns
}

func (p *pattern) addRule(rule problems.Rule) {
	if !reflect.DeepEqual(rule, problems.Rule{Tests: rule.Tests}) {
		p.rules = append(p.rules, rule)
	}
}

func (r *reader) readRule(s *settings, tests string) problems.Rule {
	rule := problems.Rule{
		Tests: tests, Permitted: s.take("permitted").verdicts(), Required: s.take("required").verdicts(), Message: s.take("message").text(),
	}
	score := s.take("score")
	if bounds := score.items(); len(bounds) > 2 {
		score.fault("must be a number, or a list of two")
	} else if len(bounds) > 0 {
		rule.MinScore, rule.MaxScore = new(bounds[0].number(0)), new(bounds[len(bounds)-1].number(0))
	}
	if use := s.take("use_for_time_limit"); use.isSet() && r.Problem.Limits.TimeMS == 0 {
		use.fault("cannot be honoured, since Gavel derives the limit from all accepted solutions: state limits.time_limit")
	}
	return rule
}

func (s setting) verdicts() (verdicts []string) {
	for _, word := range s.words() {
		named := verdictsNamed(word)
		if named == nil {
			s.fault("has %q, but a verdict is AC, WA, TLE or RTE", word)
		}
		verdicts = union(verdicts, named)
	}
	return verdicts
}

// merge joins the patterns that match a solution.
func merge(patterns []pattern, name string) (all pattern) {
	for _, p := range patterns {
		if !problems.GlobCovers(p.glob, name) {
			continue
		}
		all.language, all.entry = cmp.Or(p.language, all.language), cmp.Or(p.entry, all.entry)
		all.isModel = all.isModel || p.isModel
		if p.glob == parent(name) && len(p.rules) > 0 && p.rules[0].Tests == "" {
			all.folderRule = p.rules[0]
		}
		all.rules = append(all.rules, p.rules...)
	}
	return all
}

// refine adds a pattern's rules to what the solution's folder demands.
func (p pattern) refine(d demand) demand {
	if len(p.rules) == 0 {
		return d
	}
	usual := problems.Rule{Overall: []string{d.expect}}
	if d.rules != nil {
		usual = d.rules[0]
	}
	if p.folderRule.Permitted != nil {
		usual.Permitted, usual.Overall = nil, nil
		if d.expect == accepted {
			d.expect = mainVerdict(p.folderRule.Permitted)
		}
	}
	if p.folderRule.Required != nil {
		usual.Required = nil
	}
	if d.expect != "" {
		kept := pattern{}
		kept.addRule(usual)
		return demand{d.expect, slices.Concat(kept.rules, p.rules)}
	}
	for _, rule := range p.rules {
		if rule.Tests == "" {
			d.expect = cmp.Or(d.expect, mainVerdict(slices.Concat(rule.Required, rule.Permitted)))
			if d.expect == accepted && rule.Permitted == nil {
				d.expect = ""
			}
		}
	}
	return demand{cmp.Or(d.expect, wrongAnswer), p.rules}
}
