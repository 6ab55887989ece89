// Package script gives the graders that are scripts, Gradescope's and GitHub Classroom's, the machine that they expect:
// every language's tools, and stand-ins for what needs root or a network. Classroom's tests run through a harness's runner.
package script

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/kinds/unittests/python"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

//go:embed stand_in.sh
var standIn []byte

var standsInFor = strings.Fields(`apt apt-get add-apt-repository apt-key dpkg yum pip pip3 pipx pipenv conda mamba npm gem curl wget git
	sudo su runuser chmod chown chgrp useradd adduser usermod groupadd update-alternatives update-ca-certificates locale-gen ssh-keyscan
	java javac pytest pytest-3 py.test python python3`)

// Links are the paths that Gradescope's scripts name.
var Links = map[string]string{"/autograder": "/tmp/autograder"}

// Tools is the scripts' machine. It is also Classroom's harness.Framework.
type Tools struct{ python.Interpreter }

// Find is a harness.Finder.
func Find(ctx context.Context, _ kit.Toolchain, env environment.Description) (harness.Framework, error) {
	interpreter, err := python.Find(ctx, env)
	return Tools{interpreter}, err
}

// CacheKey covers the stand-ins.
func (t Tools) CacheKey() string {
	return fmt.Sprint(t.Interpreter.CacheKey(), string(standIn), standsInFor)
}

// Prepare writes the stand-ins, also for the releases of Python that a script may name.
func (t Tools) Prepare(ctx context.Context, w *kit.Workshop) error {
	files := map[string][]byte{}
	for _, name := range standsInFor {
		files["stand-ins/"+name] = standIn
	}
	for minor := 6; minor <= 15; minor++ {
		files[fmt.Sprint("stand-ins/python3.", minor)], files[fmt.Sprint("stand-ins/pip3.", minor)] = standIn, standIn
	}
	if err := w.PutInCache(files); err != nil {
		return err
	}
	return t.Interpreter.Prepare(ctx, w)
}

// ToolsEnv is the PATH on which the commands of the mounted toolchains are found.
func ToolsEnv(mounts []sandbox.Mount) string {
	folders := []string{kit.AddOnDir + "/stand-ins", "/usr/bin", "/bin"}
	for _, mount := range mounts {
		if filepath.Base(mount.Inside) == "bin" {
			folders = append(folders, mount.Inside)
		} else if _, err := os.Stat(filepath.Join(mount.Host, "bin")); err == nil {
			folders = append(folders, mount.Inside+"/bin")
		}
	}
	return "PATH=" + strings.Join(folders, ":")
}

// Env leaves the PATH to ToolsEnv.
func (t Tools) Env() []string {
	return slices.DeleteFunc(t.Interpreter.Env(), func(variable string) bool { return strings.HasPrefix(variable, "PATH=") })
}

// Admits also keeps a student from replacing the instructor's Makefile with one that make prefers.
func (t Tools) Admits(project harness.Project, file problems.SourceFile) bool {
	isMakefile := func(f problems.SourceFile) bool { return strings.HasSuffix(strings.ToLower(f.Name), "makefile") }
	return t.Interpreter.Admits(project, file) && (!isMakefile(file) || !slices.ContainsFunc(project.Suite, isMakefile))
}

// Build has nothing to compile: Classroom's own commands do that.
func (t Tools) Build(context.Context, *kit.Workshop, harness.Project) (harness.Launch, error) {
	return harness.Launch{Args: t.Module("classroom"), Env: append(t.Env(), "GAVEL_CLASSROOM=1")}, nil
}

// Redact leaves only their set-up of the other tests, since a later test may need that.
func (t Tools) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error) {
	var config struct {
		Tests []map[string]any `json:"tests"`
	}
	if err := json.Unmarshal(file.Data, &config); err != nil {
		return nil, kit.Reject("%s is not valid: %v.", file.Name, err)
	}
	for i, test := range config.Tests {
		name := strings.Join(strings.Fields(fmt.Sprint(test["name"])), " ")
		if !slices.ContainsFunc(keep, func(id string) bool {
			return id == frameworks.ClassroomFile+"::"+name || strings.HasSuffix(id, fmt.Sprintf("(test %d)", i+1))
		}) {
			config.Tests[i] = map[string]any{"name": test["name"], "setup": test["setup"]}
		}
	}
	return json.Marshal(config)
}
