package icpc

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"gavel/problems"
)

func (w *writer) scoresByGavelGroups() bool {
	return len(w.Problem.Groups) > 0 && w.judging.Scoring == ""
}

// allArguments lists those of the groups, and then those of single tests.
func allArguments(stdio problems.Stdio) (all []problems.Arguments) {
	for _, group := range stdio.TestGroups {
		all = append(all, group.Arguments)
	}
	for _, test := range stdio.TestSettings {
		if test.Arguments != nil {
			all = append(all, *test.Arguments)
		}
	}
	return all
}

// legacyArguments gives the arguments as all validators can share them, which is how problemtools hands them out.
func legacyArguments(stdio problems.Stdio, a problems.Arguments) problems.Arguments {
	if len(stdio.InputValidators) > 1 {
		return a
	}
	args := a.InputValidatorArgs[""]
	for _, validator := range stdio.InputValidators {
		if own, ok := a.InputValidatorArgs[validator.Name]; ok {
			args = own
		}
	}
	a.InputValidatorArgs = map[string][]string{"": args}
	return a
}

// needsStandInGroups reports whether the groups' settings are more than problemtools reads.
// They then go in test_group.yaml, which it ignores, and testdata.yaml comes as near to them as it can.
func (w *writer) needsStandInGroups() bool {
	stdio := w.judging
	all := allArguments(stdio)
	return w.scoresByGavelGroups() || stdio.Scoring == problems.Scoring2025 || len(all) > len(stdio.TestGroups) ||
		slices.ContainsFunc(all, func(a problems.Arguments) bool { return !fitsLegacy(a) }) ||
		slices.ContainsFunc(stdio.TestGroups, func(g problems.TestGroup) bool { return g.Name != "" && slices.Contains(g.GraderFlags, ignoreSample) })
}

const ignoreSample = "ignore_sample"

// portTests arranges data as problemtools wants it: no folder without tests, some secret test, and settings that it reads.
func (w *writer) portTests() {
	// These hold what the folders with tests in them pass to validators.
	flags := map[string]map[string]any{}
	var files []string
	for i, test := range w.Tests {
		own := w.flagsOf(test)
		for n, folder := range w.foldersFor(test, parent(w.testPaths[i])) {
			base := path.Base(w.testPaths[i])
			if others, ok := flags[folder]; ok && !maps.Equal(own, others) {
				folder += "/" + portablePath(base)
			}
			flags[folder] = own
			if n == 0 {
				files = append(files, w.moveTest(w.testPaths[i], folder+"/"+base))
			} else {
				files = append(files, w.copyTest(files[len(files)-1], folder+"/"+base))
			}
		}
	}
	if len(files) > 0 && !slices.ContainsFunc(files, func(file string) bool { return strings.HasPrefix(file, "secret/") }) {
		flags["secret"] = flags[parent(files[0])]
		files = append(files, w.copyTest(files[0], "secret/"+path.Base(files[0])))
	}
	slices.Sort(files)
	for _, name := range w.paths("data") {
		folder := portablePath(parent(name[len("data/"):]))
		if base := path.Base(name); (base == legacyGroupFile || base == newerGroupFile) && folder != "" && len(under(files, folder)) == 0 {
			w.move(name, ownFolder+"/"+name)
		}
	}
	if !w.standInGroups {
		return
	}
	for _, folder := range withAncestors(nil, files) {
		file := w.standInScores(folder, len(under(files, folder)))
		maps.Copy(file, flags[folder])
		data, err := encodeYAML(file)
		w.err = errors.Join(w.err, err)
		w.standInText(path.Join("data", folder, legacyGroupFile), "# For other judges. Gavel reads "+newerGroupFile+" and "+gavelFile+".\n"+string(data))
	}
}

// foldersFor gives the folder of a test, and then that of its copy if it has one: a sample earns points only as a secret test.
func (w *writer) foldersFor(test Test, folder string) []string {
	if !w.scoresByGavelGroups() {
		return []string{portablePath(folder)}
	}
	groups := w.extras.Groups
	group := groups[len(groups)-1]
	if i := slices.IndexFunc(groups, func(g groupEntry) bool { return g.Name == test.Group }); i >= 0 {
		group = groups[i]
	}
	if test.Visible {
		return []string{"sample", group.secretFolder()}
	}
	return []string{group.secretFolder()}
}

func (g groupEntry) secretFolder() string { return "secret/" + cmp.Or(g.Folder, g.Name) }

// flagsOf gives the keys of testdata.yaml that hold a test's arguments. Without stand-ins, its folder has them already.
func (w *writer) flagsOf(test Test) map[string]any {
	if !w.standInGroups {
		return nil
	}
	stdio := w.judging
	var a problems.Arguments
	for _, group := range stdio.TestGroups { // the nearest above it is the last
		if group.Name == "" || strings.HasPrefix(cmp.Or(test.Group, "secret")+"/", group.Name+"/") {
			a = group.Arguments
		}
	}
	a = legacyArguments(stdio, *cmp.Or(stdio.TestSettings[test.Name].Arguments, &a))
	return map[string]any{
		"input_validator_flags": strings.Join(a.InputValidatorArgs[""], " "), "output_validator_flags": strings.Join(a.OutputValidatorArgs, " "),
	}
}

// freeTest gives a portable path below data that no test has.
func (w *writer) freeTest(file string) string {
	return strings.TrimSuffix(w.free("data/" + file + ".in")[len("data/"):], ".in")
}

func (w *writer) moveTest(from, to string) string {
	if portablePath(to) == from {
		return from
	}
	to = w.freeTest(to)
	for _, ending := range []string{".in", ".ans", ".hint", ".yaml"} {
		w.move("data/"+from+ending, "data/"+to+ending)
	}
	return to
}

func (w *writer) copyTest(from, to string) string {
	to = w.freeTest(to)
	for _, ending := range []string{".in", ".ans"} {
		if open := w.contents["data/"+from+ending]; open != nil {
			w.standIn("data/"+to+ending, open)
		}
	}
	return to
}

// standInScores gives the legacy keys by which a folder with so many tests is scored. One without any inherits them.
func (w *writer) standInScores(folder string, tests int) map[string]any {
	stdio, file := w.judging, map[string]any{}
	var group problems.TestGroup
	i := slices.IndexFunc(stdio.TestGroups, func(g problems.TestGroup) bool { return portablePath(g.Name) == folder })
	if i >= 0 {
		group = stdio.TestGroups[i]
	}
	if w.scoresByGavelGroups() {
		if n := slices.IndexFunc(w.extras.Groups, func(g groupEntry) bool { return g.secretFolder() == folder }); n >= 0 {
			group.Aggregation, group.MaxScore = "pass-fail", &w.extras.Groups[n].Points
		}
	}
	if folder != "" {
		group.GraderFlags = slices.DeleteFunc(slices.Clone(group.GraderFlags), func(flag string) bool { return flag == ignoreSample })
	}
	switch hasPoints := w.scoresByGavelGroups() || stdio.Scoring == problems.Scoring2025; {
	case hasPoints && (folder == "" || group.Aggregation != ""):
		addLegacyScores(file, asLegacy(group, tests))
	case hasPoints || i < 0:
	case stdio.Scoring == problems.LegacyScoring:
		addLegacyScores(file, group)
	case stdio.GoesOnAfterFailure():
		addGrader(file, group)
	}
	return file
}

// asLegacy scores a group of 2025-09 by the legacy keys, and the root as the sum of its groups.
func asLegacy(g problems.TestGroup, tests int) problems.TestGroup {
	most := *cmp.Or(g.MaxScore, new(0.0))
	switch g.Aggregation {
	case "":
		return problems.TestGroup{ContinueOnReject: true, GraderFlags: []string{"first_error", "sum"}}
	case "sum":
		return problems.TestGroup{ContinueOnReject: true, GraderFlags: []string{"first_error", "sum"}, AcceptScore: most / float64(tests)}
	}
	return problems.TestGroup{GraderFlags: []string{"first_error", "min"}, AcceptScore: most}
}
