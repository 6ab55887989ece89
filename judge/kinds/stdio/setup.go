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
	return judge.Setup{Args: k.argumentsOf(test).Args, Files: k.problem.Stdio.TestSettings[test.Name].Files}
}

func (k *kind) HasSetups() bool {
	for _, group := range k.problem.Stdio.TestGroups {
		if len(group.Args) > 0 {
			return true
		}
	}
	for _, test := range k.problem.Stdio.TestSettings {
		if len(test.Files) > 0 || test.Arguments != nil && len(test.Arguments.Args) > 0 {
			return true
		}
	}
	return false
}

func (k *kind) WithSetup(setup judge.Setup) problems.Problem {
	p, stdio, arguments := k.problem.Problem, *k.problem.Stdio, k.argumentsOf(judge.Test{})
	arguments.Args = setup.Args
	stdio.TestSettings = map[string]problems.TestSettings{}
	maps.Copy(stdio.TestSettings, p.Stdio.TestSettings)
	stdio.TestSettings[""] = problems.TestSettings{Arguments: &arguments, Files: setup.Files}
	p.Stdio = &stdio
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
		test.Name, test.Group = samples[0].Name, samples[0].Group
	}
	return test
}
