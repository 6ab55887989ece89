package judge

import (
	"cmp"
	"maps"

	"gavel/judge/internal/scoring"
	"gavel/problems"
)

// Setup is what a program gets on a test beside its input.
type Setup struct {
	Args []string
	// Files are in its working folder.
	Files []problems.Asset
}

// SetupOf returns that of a standard-input test with this name and group.
func SetupOf(stdio *problems.Stdio, name, group string) Setup {
	return Setup{Args: argumentsOf(stdio, Test{Name: name, Group: cmp.Or(group, scoring.Parent(name))}).Args, Files: stdio.TestSettings[name].Files}
}

// HasSetups reports whether programs get arguments or files on any test.
func HasSetups(p problems.Problem) bool {
	if p.Stdio == nil {
		return false
	}
	for _, group := range p.Stdio.TestGroups {
		if len(group.Args) > 0 {
			return true
		}
	}
	for _, test := range p.Stdio.TestSettings {
		if len(test.Files) > 0 || test.Arguments != nil && len(test.Arguments.Args) > 0 {
			return true
		}
	}
	return false
}

// WithSetup returns the problem in which inputs without a name have this setup.
func WithSetup(p problems.Problem, setup Setup) problems.Problem {
	stdio, arguments := *p.Stdio, argumentsOf(p.Stdio, Test{})
	arguments.Args = setup.Args
	stdio.TestSettings = map[string]problems.TestSettings{}
	maps.Copy(stdio.TestSettings, p.Stdio.TestSettings)
	stdio.TestSettings[""] = problems.TestSettings{Arguments: &arguments, Files: setup.Files}
	p.Stdio = &stdio
	return p
}
