package verdict

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// recipe is the quickest ordinary way to compile and run a standard-input program. The peer and the floor both follow it.
type recipe struct {
	source   string
	compile  []string
	products []string
	run      []string
	env      []string
	// prepare, run once in a folder with a source, fills the shared folder.
	prepare []string
}

// jvmFlags are those that Gavel starts a JVM with.
var jvmFlags = []string{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xss66m", "-Xmn32m", "-Xms288m", "-Xmx288m"}

// recipeFor finds the language's tools. Shared is the folder for what is prepared, as the programs will see it.
func recipeFor(ctx context.Context, language, shared string) (recipe, error) {
	var missing error
	find := func(name string, query ...string) string {
		path, err := locate(ctx, name, query...)
		missing = errors.Join(missing, err)
		return path
	}
	r := recipe{products: []string{"main"}, run: []string{"./main"}, env: []string{"PATH=/usr/bin:/bin", "HOME=/tmp"}}
	switch language {
	case "python":
		python := find("python3", "-c", "import sys; print(sys.executable)")
		r.source, r.products, r.run = "main.py", []string{"main.pyc"}, []string{python, "-S", "main.pyc"}
		r.compile = []string{python, "-S", "-c", "import py_compile; py_compile.compile('main.py', 'main.pyc', doraise=True)"}
	case "javascript":
		node := find("node", "-p", "process.execPath")
		r.source, r.products = "main.js", []string{"main.js"}
		r.compile, r.run = []string{node, "--check", "main.js"}, []string{node, "main.js"}
	case "java":
		javac := []string{find("javac"), "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Xms128m", "-proc:none", "Main.java"}
		r.source, r.products = "Main.java", []string{"Main.class", "Solution.class"}
		r.prepare = append(slices.Clone(javac), "-J-XX:ArchiveClassesAtExit="+shared+"/javac.jsa")
		r.compile = append(slices.Clone(javac), "-J-XX:SharedArchiveFile="+shared+"/javac.jsa")
		r.run = slices.Concat([]string{find("java")}, jvmFlags, []string{"Main"})
	case "go":
		r.source, r.compile = "main.go", []string{find("go", "env", "GOROOT") + "/bin/go", "build", "-ldflags=-s -w", "-o", "main", "main.go"}
		r.prepare, r.env = r.compile, append(r.env, "GOCACHE="+shared+"/go", "CGO_ENABLED=0", "GOTOOLCHAIN=local")
	case "cpp":
		compiler := []string{find("g++"), "-O2", "-std=gnu++20", "-pipe"}
		r.source, r.compile = "main.cpp", append(slices.Clone(compiler), "-I", shared, "-o", "main", "main.cpp")
		r.prepare = append(slices.Clone(compiler), "-x", "c++-header", "standard.h", "-o", shared+"/bits/stdc++.h.gch")
	case "c":
		r.source, r.compile = "main.c", []string{find("gcc"), "-O2", "-pipe", "-o", "main", "main.c"}
	case "rust":
		rustc := find("rustc", "--print", "sysroot") + "/bin/rustc"
		r.source, r.compile = "main.rs", []string{rustc, "--edition=2021", "-Copt-level=2", "-Clink-arg=-s", "-o", "main", "main.rs"}
	}
	// Gavel links with gold where it is installed.
	if _, err := exec.LookPath("ld.gold"); err == nil {
		r.compile = append(r.compile, goldFlags[language]...)
	}
	return r, missing
}

var goldFlags = map[string][]string{"c": {"-fuse-ld=gold"}, "cpp": {"-fuse-ld=gold"}}

// untuned is a C++ recipe as a student would type it: no precompiled header, and the default linker.
func (r recipe) untuned() recipe {
	r.compile = []string{r.compile[0], "-O2", "-std=gnu++20", "-o", "main", r.source}
	return r
}

// locate returns a tool's real path, or its answer to a query, which sees through a version manager's shim.
func locate(ctx context.Context, name string, query ...string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	if query == nil {
		return filepath.EvalSymlinks(path)
	}
	output, err := exec.CommandContext(ctx, path, query...).Output()
	return strings.TrimSpace(string(output)), err
}

// prepareShared leaves a precompiled header, a warm Go cache or javac's class archive in the folder, for anyone to read.
func prepareShared(ctx context.Context, language, shared string) error {
	r, err := recipeFor(ctx, language, shared)
	if err != nil || r.prepare == nil {
		return err
	}
	dir, err := os.MkdirTemp("", "gavel-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()              // a leftover is no reason to fail
	err = errors.Join(os.MkdirAll(shared+"/bits", 0o755), //nolint:gosec // the peer's programs run as another user
		os.WriteFile(filepath.Join(dir, "standard.h"), []byte("#include <bits/stdc++.h>\n"), 0o600),
		os.WriteFile(filepath.Join(dir, r.source), []byte(source(language, stdio)), 0o600))
	if err == nil {
		_, err = r.runBare(ctx, dir, r.prepare, "")
	}
	return err
}

func (r recipe) runBare(ctx context.Context, dir string, args []string, input string) (string, error) {
	var stderr strings.Builder
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Dir, command.Env, command.Stdin, command.Stderr = dir, r.env, strings.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", args[0], err, cmp.Or(stderr.String(), string(output)))
	}
	return string(output), nil
}
