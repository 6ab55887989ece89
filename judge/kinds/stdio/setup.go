package stdio

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/judge/kinds/stdio/internal/scoring"
	"gavel/problems"
)

// groupOf names the group whose settings a test has. One that no package placed belongs to the last.
func groupOf(stdio *problems.Stdio, test judge.Test) string {
	if test.Group != "" || len(stdio.TestGroups) == 0 {
		return test.Group
	}
	if last := stdio.TestGroups[len(stdio.TestGroups)-1].Name; strings.HasPrefix(last, "secret/") {
		return last
	}
	return "secret"
}

func (k *kind) argumentsOf(test judge.Test) problems.Arguments {
	stdio := k.problem.Stdio
	if own := stdio.TestSettings[test.Name].Arguments; own != nil {
		return *own
	}
	return scoring.Settings(stdio, groupOf(stdio, test)).Arguments
}

func (k *kind) SetupOf(test judge.Test) judge.Setup {
	test.Group = cmp.Or(test.Group, scoring.Parent(test.Name))
	own := k.problem.Stdio.TestSettings[test.Name]
	return judge.Setup{Args: k.argumentsOf(test).Args, Files: own.Files, ExpectedFiles: own.ExpectedFiles, Compare: own.Compare, Transcript: own.Transcript}
}

func (k *kind) HasSetups() bool {
	for _, group := range k.problem.Stdio.TestGroups {
		if len(group.Args) > 0 {
			return true
		}
	}
	for _, test := range k.problem.Stdio.TestSettings {
		if len(test.Files)+len(test.ExpectedFiles) > 0 || test.Compare != "" || test.Transcript != "" || test.Arguments != nil && len(test.Arguments.Args) > 0 {
			return true
		}
	}
	return false
}

func (k *kind) WithSetup(test judge.Test, setup judge.Setup) problems.Problem {
	own := problems.TestSettings{
		Files: setup.Files, ExpectedFiles: setup.ExpectedFiles, Compare: setup.Compare, Transcript: setup.Transcript, AnswerFile: setup.AnswerFile,
	}
	stdio := k.problem.Stdio
	if arguments := scoring.Settings(stdio, groupOf(stdio, test)).Arguments; !slices.Equal(arguments.Args, setup.Args) {
		arguments.Args, own.Arguments = setup.Args, &arguments
	}
	settings := map[string]problems.TestSettings{}
	maps.Copy(settings, stdio.TestSettings)
	settings[test.Name] = own
	return k.withSettings(settings)
}

func (k *kind) NamesWithSetups() []string {
	return slices.Collect(maps.Keys(k.problem.Stdio.TestSettings))
}

func (k *kind) WithoutSetups(names ...string) problems.Problem {
	settings := maps.Clone(k.problem.Stdio.TestSettings)
	for _, name := range names {
		delete(settings, name)
	}
	return k.withSettings(settings)
}

func (k *kind) withSettings(settings map[string]problems.TestSettings) problems.Problem {
	p, stdio := k.problem.Problem, *k.problem.Stdio
	stdio.TestSettings, p.Stdio = settings, &stdio
	return p
}

// AsSample returns the visible test with the same input, which has its own answer, arguments and files.
// Samples that differ only in those are taken in turn. Any other input has the first sample's arguments and files.
func (k *kind) AsSample(test judge.Test, tests, earlier []judge.Test) judge.Test {
	var samples, equal []judge.Test
	for _, sample := range tests {
		if sample.Visible {
			samples = append(samples, sample)
		}
		if sample.Visible && sample.Input[0] == test.Input[0] {
			equal = append(equal, sample)
		}
	}
	for _, sample := range equal {
		if !slices.ContainsFunc(earlier, func(t judge.Test) bool { return t.Name == sample.Name && t.Input[0] == sample.Input[0] }) {
			return sample
		}
	}
	switch {
	case len(equal) > 0:
		return equal[0]
	case len(samples) > 0 && k.HasSetups():
		test.Name, test.Group, test.OwnInput = samples[0].Name, samples[0].Group, true
	}
	return test
}
