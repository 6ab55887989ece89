package unittests

import (
	"context"
	"fmt"
	"os"
	"slices"

	"gavel/judge/kinds/unittests/cargo"
	"gavel/judge/kinds/unittests/cpp"
	"gavel/judge/kinds/unittests/gotest"
	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/kinds/unittests/javascript"
	"gavel/judge/kinds/unittests/junit"
	"gavel/judge/kinds/unittests/python"
	"gavel/judge/kinds/unittests/script"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

// finders has a line for each of frameworks.All.
var finders = map[string]harness.Finder{
	frameworks.Unittest:   python.Finder(frameworks.Unittest),
	frameworks.Pytest:     python.Finder(frameworks.Pytest),
	frameworks.Doctest:    python.Finder(frameworks.Doctest),
	frameworks.Gradescope: script.Find,
	frameworks.Classroom:  script.Find,
	frameworks.JUnit:      junit.Find,
	frameworks.GoTest:     gotest.Find,
	frameworks.Catch2:     cpp.FindCatch2,
	frameworks.GoogleTest: cpp.FindGoogleTest,
	frameworks.Jest:       javascript.FindJest,
	frameworks.NodeTest:   javascript.FindNodeTest,
	frameworks.Cargo:      cargo.Find,
}

// AddOns lists each framework for each of its languages: as a machine has it anyway, and in each declared environment.
func AddOns() (addOns []kit.AddOn) {
	for _, framework := range frameworks.All {
		for _, language := range hostsOf(framework) {
			for _, env := range slices.Concat([]environment.Description{{Language: language}}, environment.Declared()) {
				if env.Language == language {
					addOns = append(addOns, addOnOf(framework, env, finders[framework.ID]))
				}
			}
		}
	}
	return addOns
}

// hostsOf lists the languages whose add-on a framework is. Gavel's part of a grader that is a script is in Python.
func hostsOf(framework frameworks.Framework) []string {
	if framework.IsScript() {
		return []string{"python"}
	}
	return framework.Languages
}

func addOnID(language, framework, environmentID string) string {
	if environmentID == "" {
		return language + "/" + framework
	}
	return language + "/" + framework + "@" + environmentID
}

func addOnOf(framework frameworks.Framework, env environment.Description, find harness.Finder) kit.AddOn {
	name := framework.Name
	if env.ID != "" {
		name += " in the environment " + env.ID
	}
	return kit.AddOn{ID: addOnID(env.Language, framework.ID, env.ID), Name: name, Find: func(ctx context.Context, t kit.Toolchain) (kit.Tools, error) {
		for _, path := range env.Paths() {
			if _, err := os.Stat(path); err != nil {
				return nil, fmt.Errorf("%w; install it, or change the environment's file", err)
			}
		}
		found, err := find(ctx, t, env)
		return installed{found, env}, err
	}}
}

// installed is a framework in its environment.
type installed struct {
	harness.Framework
	environment environment.Description
}

func (i installed) Mounts() []sandbox.Mount {
	return slices.Concat(i.Framework.Mounts(), kit.InPlace(i.environment.Paths()...))
}

func (i installed) env() (variables []string) {
	for name, value := range i.environment.Env {
		variables = append(variables, name+"="+value)
	}
	return variables
}
