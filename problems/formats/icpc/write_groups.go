package icpc

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gavel/problems"
)

// addGroups writes each folder's settings in full, since not every tool inherits them.
func (w *writer) addGroups(listed groups, tests []string) {
	scoring := w.judging.Scoring
	settingsOf := func(name string) problems.TestGroup {
		if group, ok := listed[name]; ok {
			return group
		}
		return listed[""]
	}
	for _, name := range withAncestors(slices.Collect(maps.Keys(listed)), tests) {
		_, isListed := listed[name]
		if !isListed && scoring == problems.Scoring2025 {
			continue // a file would make the folder a group
		}
		group := settingsOf(name)
		file := w.groupArguments(group.Arguments, settingsOf(parent(name)).Arguments)
		switch {
		case scoring == problems.LegacyScoring:
			addLegacyScores(file, group)
		case group.Aggregation != "":
			addNewerScores(file, group)
		case w.judging.GoesOnAfterFailure():
			addGrader(file, group)
		}
		base := legacyGroupFile
		if w.version == format25 || w.standInGroups {
			base = newerGroupFile
		}
		if len(file) > 0 || isListed && parent(name) != "" {
			w.addYAML(path.Join("data", name, base), file)
		}
	}
}

// groupArguments leaves out the keys that are empty and would be inherited so.
func (w *writer) groupArguments(own, inherited problems.Arguments) map[string]any {
	file := newerArguments(own)
	if len(own.Args)+len(inherited.Args) == 0 {
		delete(file, "args")
	}
	useLegacy := w.version == draft && !w.standInGroups
	if len(own.InputValidatorArgs)+len(inherited.InputValidatorArgs) == 0 {
		delete(file, "input_validator_args")
	} else if useLegacy {
		delete(file, "input_validator_args")
		file["input_validator_flags"] = strings.Join(own.InputValidatorArgs[""], " ")
	}
	if len(own.OutputValidatorArgs)+len(inherited.OutputValidatorArgs) == 0 {
		delete(file, "output_validator_args")
	} else if useLegacy {
		delete(file, "output_validator_args")
		file["output_validator_flags"] = strings.Join(own.OutputValidatorArgs, " ")
	}
	return file
}

func newerArguments(a problems.Arguments) map[string]any {
	list := func(words []string) []string { return append([]string{}, words...) } // never null
	file := map[string]any{"args": list(a.Args), "output_validator_args": list(a.OutputValidatorArgs), "input_validator_args": list(a.InputValidatorArgs[""])}
	if namesValidators(a) {
		file["input_validator_args"] = a.InputValidatorArgs
	}
	return file
}

func namesValidators(a problems.Arguments) bool {
	_, forAll := a.InputValidatorArgs[""]
	return len(a.InputValidatorArgs) > 1 || len(a.InputValidatorArgs) == 1 && !forAll
}

// fitsLegacy reports whether arguments can be given as the legacy format's two strings.
func fitsLegacy(a problems.Arguments) bool {
	words := slices.Concat(a.InputValidatorArgs[""], a.OutputValidatorArgs)
	return len(a.Args) == 0 && !namesValidators(a) && slices.Equal(words, strings.Fields(strings.Join(words, " ")))
}

func addGrader(file map[string]any, g problems.TestGroup) {
	if file["on_reject"] = "break"; g.ContinueOnReject {
		file["on_reject"] = "continue"
	}
	file["grader_flags"] = strings.Join(g.GraderFlags, " ")
}

func addLegacyScores(file map[string]any, g problems.TestGroup) {
	bound := func(n *float64, infinite string) string {
		if n == nil {
			return infinite
		}
		return strconv.FormatFloat(*n, 'f', -1, 64)
	}
	addGrader(file, g)
	file["accept_score"], file["reject_score"] = g.AcceptScore, g.RejectScore
	file["range"] = bound(g.MinScore, "-inf") + " " + bound(g.MaxScore, "+inf")
}

func addNewerScores(file map[string]any, g problems.TestGroup) {
	if file["max_score"] = "unbounded"; g.MaxScore != nil {
		file["max_score"] = *g.MaxScore
	}
	file["score_aggregation"] = g.Aggregation
	if len(g.RequirePass) > 0 {
		file["require_pass"] = g.RequirePass
	}
}
