package icpc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

// version is one of the package format's.
type version string

const (
	legacy   version = "legacy"
	draft    version = "2023-07-draft"
	format25 version = "2025-09"
)

var versions = map[string]version{
	"": legacy, "legacy": legacy, "legacy-icpc": legacy, "2023-07-draft": draft, "2023-07": draft, "2025-09": format25,
}

// validation is what problem.yaml says of how outputs are judged.
type validation struct {
	// mode is "default", "custom" or "" for not stated.
	mode        string
	flags       []string
	scoring     bool
	interactive bool
	// namedInINI says that domjudge-problem.ini asks for the package's output validator.
	namedInINI bool
}

func (r *reader) readProblem() {
	s := r.undoAdjustments(r.settings(problemFile), "")
	stated := s.take("problem_format_version")
	var known bool
	if r.version, known = versions[stated.text()]; !known {
		stated.fault("is %q, but Gavel reads legacy, %s and %s", stated.text(), draft, format25)
	}
	r.Problem.Title = title(s.take("name"))
	r.readCredits(s)
	r.readType(s)
	limits := r.undoAdjustments(s.take("limits").mapping(), limitsPrefix)
	r.readLimits(limits)
	r.readConstants(s.take("constants").mapping())
	r.format.readSettings(r, s, limits)
	s.take("allow_file_writing").isTrue() // programs may always write in their working folder
	for _, key := range []string{"keywords", "version", "embargo_until"} {
		if unused := s.take(key); unused.isSet() {
			unused.skip("has no effect in Gavel")
		}
	}
	if !r.isDOMjudge() {
		s.refuseRest()
		return
	}
	for _, key := range s.rest() {
		if aboutJudging.MatchString(key) {
			s.at(key).fault("is not a known key, and judging without it could change verdicts")
		} else {
			s.at(key).skip("is not a known key, and DOMjudge ignores it too")
		}
	}
}

// aboutJudging matches a key that is likely to be a misspelt or misplaced one on which verdicts depend.
var aboutJudging = regexp.MustCompile(`(?i)valid|limit|memory|output|flag|toleran|sensitiv|grad|scor|interact|check|^type`)

// title gives the English name, or else the first.
func title(name setting) string {
	if name.isMapping() {
		names := name.mapping()
		if len(names.keys) == 0 {
			return ""
		}
		name = names.at(slices.MinFunc(names.keys, englishFirst))
	}
	return strings.TrimSpace(name.text())
}

func englishFirst(a, b string) int {
	rank := func(language string) int {
		switch {
		case language == "en" || language == "":
			return 0
		case strings.HasPrefix(language, "en-"):
			return 1
		}
		return 2
	}
	return cmp.Or(rank(a)-rank(b), strings.Compare(a, b))
}

func (r *reader) readType(s *settings) {
	v := &r.validation
	v.flags = s.take("validator_flags").words()
	kind := s.take("type")
	for _, place := range []setting{kind, s.take("validation")} {
		for _, word := range place.words() {
			switch word {
			case "pass-fail", "score":
			case "default", "custom":
				v.mode = word
			case "scoring":
				v.scoring = true
			case "interactive":
				v.interactive = true
			case "multi-pass", "submit-answer":
				place.fault("is %s, which Gavel cannot judge", word)
			default:
				place.fault("has the unknown word %q", word)
			}
		}
	}
	if v.scoring && slices.Contains(kind.words(), "pass-fail") {
		kind.fault("cannot be both pass-fail and scoring")
	}
	grading := s.take("grading", "scoring").mapping()
	if objective := grading.take("objective"); objective.oneOf("max", "min") == "min" {
		objective.fault("is min, but in Gavel a higher score is always better")
	}
	grading.take("show_test_data_groups")
	grading.refuseRest()
	r.judging.Interactive = v.interactive
}

var (
	nameSeparator = regexp.MustCompile(`\s*,\s*(?:and\s+)?|\s+and\s+|\s+&\s+`)
	emailAddress  = regexp.MustCompile(`\s*<[^<>]*@[^<>]*>$`)
)

func (r *reader) readCredits(s *settings) {
	c := problems.Credits{
		UUID: s.take("uuid").text(), SourceURL: s.take("source_url").text(),
		License: s.take("license").text(), RightsOwner: s.take("rights_owner").text(),
	}
	if c.License == "unknown" {
		c.License = ""
	}
	names := nameSeparator.Split(s.take("author").text(), -1)
	authors := s.take("credits")
	if authors.isMapping() {
		roles := authors.mapping()
		authors = roles.take("authors")
		for _, role := range roles.rest() {
			roles.at(role).skip("is not kept: Gavel names only the authors")
		}
	}
	for _, person := range authors.items() {
		if person.isMapping() {
			person = person.mapping().take("name")
		}
		names = append(names, person.text())
	}
	for _, name := range names {
		if name = emailAddress.ReplaceAllString(strings.TrimSpace(name), ""); name != "" {
			c.Authors = append(c.Authors, name)
		}
	}
	var sources []string
	for _, source := range s.take("source").items() {
		if source.isMapping() {
			parts := source.mapping()
			source, c.SourceURL = parts.take("name"), cmp.Or(c.SourceURL, parts.take("url").text())
		}
		sources = append(sources, source.text())
	}
	c.Source = strings.Join(sources, "; ")
	r.Problem.Credits = c
}

func (r *reader) readLanguages(s setting) {
	codes := s.words()
	if len(codes) == 0 || slices.Contains(codes, "all") {
		return
	}
	stdio := r.judging
	for _, code := range codes {
		if l, ok := findLanguage(code); !ok {
			s.skip("allows " + code + ", which Gavel does not have")
		} else if !slices.Contains(stdio.Languages, l.id) {
			stdio.Languages = append(stdio.Languages, l.id)
		}
	}
	if stdio.Languages == nil {
		s.fault("allows only %s, which Gavel does not have", strings.Join(codes, ", "))
	}
}
