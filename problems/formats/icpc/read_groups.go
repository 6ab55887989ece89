package icpc

import (
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
)

const (
	legacyGroupFile = "testdata.yaml"
	newerGroupFile  = "test_group.yaml"
)

var (
	legacyScoreKeys = []string{"accept_score", "reject_score", "range", "grader_flags"}
	newerScoreKeys  = []string{"max_score", "score_aggregation", "require_pass", "scoring"}
	// verdictFlags make a verdict depend on more than whether all tests pass.
	verdictFlags = []string{"always_accept", "accept_if_any_accepted", ignoreSample}
	graderFlags  = append([]string{"worst_error", "no_errors", "first_error", "sum", "avg", "min", "max"}, verdictFlags...)
)

// groups holds the complete settings of each folder, by its path below data.
type groups map[string]problems.TestGroup

// readGroups reads the settings of the folders that hold these tests, and of any others that have settings.
func (r *reader) readGroups(tests []string) groups {
	files := r.groupFiles()
	stdio, folders := r.judging, withAncestors(slices.Collect(maps.Keys(files)), tests)
	if stdio.Scoring = r.scoringRules(files); stdio.Scoring == problems.Scoring2025 {
		folders = withAncestors(append(folders, "sample", "secret"), nil)
	}
	all := groups{}
	for _, name := range folders { // a parent sorts before its children
		g, s := all[parent(name)], files[name]
		if name == "" {
			g.AcceptScore = 1
		}
		if g.Name = name; s == nil {
			s = r.parseSettings(path.Join("data", name), "")
		}
		g.Arguments, _ = r.readArguments(s, g.Arguments)
		r.readLegacyScoring(s, &g)
		if stdio.Scoring == problems.Scoring2025 && name != "" {
			r.readNewerScoring(s, &g, files[name] != nil, all)
		}
		r.finishGroup(s)
		all[name] = g
	}
	goesOn := stdio.Scoring == "" && slices.ContainsFunc(folders, func(name string) bool { return all[name].ContinueOnReject })
	for _, name := range folders {
		g := all[name]
		g.OutputValidatorArgs = slices.Concat(r.validation.flags, g.OutputValidatorArgs)
		switch {
		case stdio.Scoring == problems.LegacyScoring:
		case goesOn:
			g = problems.TestGroup{Name: name, Arguments: g.Arguments, ContinueOnReject: g.ContinueOnReject, GraderFlags: g.GraderFlags}
		case stdio.Scoring == problems.Scoring2025:
			g = problems.TestGroup{Name: name, Arguments: g.Arguments, MaxScore: g.MaxScore, Aggregation: g.Aggregation, RequirePass: g.RequirePass}
		default:
			g = problems.TestGroup{Name: name, Arguments: g.Arguments}
		}
		if all[name] = g; goesOn || all.isWorthListing(stdio.Scoring, name) {
			stdio.TestGroups = append(stdio.TestGroups, g)
		}
	}
	return all
}

func (all groups) isWorthListing(scoring problems.Scoring, name string) bool {
	switch {
	case scoring == problems.Scoring2025:
		return parent(name) == "" || all[name].Aggregation != ""
	case scoring == problems.LegacyScoring:
		return true
	case name == "":
		return !sameArguments(all[name].Arguments, problems.Arguments{})
	}
	return !sameArguments(all[name].Arguments, all[""].Arguments)
}

// withAncestors gives folders, those of tests and all above them, sorted.
func withAncestors(folders, tests []string) []string {
	all := map[string]bool{"": true}
	for _, test := range tests {
		folders = append(folders, parent(test))
	}
	for _, name := range folders {
		for ; !all[name]; name = parent(name) {
			all[name] = true
		}
	}
	return slices.Sorted(maps.Keys(all))
}

func (r *reader) groupFiles() map[string]*settings {
	files := map[string]*settings{}
	for _, name := range r.tree.under("data") {
		folder, base := parent(name[len("data/"):]), path.Base(name)
		if base != legacyGroupFile && base != newerGroupFile || folder != "" && !isJudged(folder+"/") {
			continue
		}
		if files[folder] != nil {
			r.fault(name, "cannot stand beside %s", newerGroupFile)
		}
		files[folder] = r.parseSettings(name, string(r.fillConstants([]byte(r.text(name)))))
	}
	return files
}

// scoringRules goes by the keys in use, since drafts mix the conventions, and else by the version.
func (r *reader) scoringRules(files map[string]*settings) problems.Scoring {
	uses := func(keys []string) bool {
		for _, s := range files {
			if slices.ContainsFunc(keys, func(key string) bool { return s.at(key).isSet() }) {
				return true
			}
		}
		return false
	}
	older, newer := uses(legacyScoreKeys), uses(newerScoreKeys)
	switch {
	case !r.validation.scoring:
		return ""
	case older && newer:
		r.fault("data", "the groups mix two versions' keys for scores: %s with %s", strings.Join(legacyScoreKeys, ", "), strings.Join(newerScoreKeys, ", "))
	case !older && !newer:
		newer = r.version == format25
	}
	if newer {
		return problems.Scoring2025
	}
	return problems.LegacyScoring
}

func (r *reader) readLegacyScoring(s *settings, g *problems.TestGroup) {
	if choice := s.take("on_reject").oneOf("break", "continue"); choice != "" {
		g.ContinueOnReject = choice == "continue"
	}
	if grading := s.take("grading"); grading.oneOf("default", "custom") == "custom" {
		grading.fault("is custom, but Gavel cannot run a custom grader")
	}
	if flags := s.take("grader_flags"); flags.isSet() {
		g.GraderFlags = flags.words()
		for _, flag := range g.GraderFlags {
			if !slices.Contains(graderFlags, flag) {
				flags.fault("has %q, which the default grader does not know", flag)
			} else if !r.validation.scoring && slices.Contains(verdictFlags, flag) {
				flags.fault("has %s, which Gavel honours only in a problem of the type scoring", flag)
			}
		}
	}
	g.AcceptScore, g.RejectScore = s.take("accept_score").number(g.AcceptScore), s.take("reject_score").number(g.RejectScore)
	if bounds := s.take("range"); bounds.isSet() {
		var ok bool
		if g.MinScore, g.MaxScore, ok = parseRange(bounds.words()); !ok {
			bounds.fault("must be two numbers, the lower first")
		}
	}
}

func parseRange(words []string) (low, high *float64, ok bool) {
	if len(words) != 2 {
		return nil, nil, false
	}
	a, errA := strconv.ParseFloat(words[0], 64)
	b, errB := strconv.ParseFloat(words[1], 64)
	if !math.IsInf(a, 0) {
		low = &a
	}
	if !math.IsInf(b, 0) {
		high = &b
	}
	return low, high, errA == nil && errB == nil && a <= b
}

func (r *reader) finishGroup(s *settings) {
	for _, key := range newerScoreKeys {
		if misplaced := s.take(key); misplaced.isSet() {
			misplaced.fault("belongs only in data/secret and its groups, in a problem of the type scoring")
		}
	}
	if static := s.take("static_validation_score", "static_validator_args"); static.isSet() {
		static.fault("needs a static validator, which Gavel cannot run")
	}
	skipPresentation(s)
	s.refuseRest()
}

// skipPresentation lists the keys of a group or a test that only concern what is shown.
func skipPresentation(s *settings) {
	for _, key := range []string{"full_feedback", "description", "input_visualizer_args", "output_visualizer_args"} {
		if unused := s.take(key); unused.isSet() {
			unused.skip("has no effect in Gavel")
		}
	}
}
