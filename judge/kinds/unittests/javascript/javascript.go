// Package javascript runs the tests of Jest and node:test.
package javascript

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/javascript"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

//go:embed runner
var runner embed.FS

// framework is Jest or node:test, as installed.
type framework struct {
	frameworks.Framework
	javascript.Node
	version string
	// modules lists the folders in which packages are looked for.
	modules []string
	// jest is the folder of that package, and empty for node:test.
	jest string
}

func newFramework(id string, toolchain kit.Toolchain, env environment.Description) *framework {
	f := &framework{modules: slices.Clone(env.Libraries)}
	f.Framework, _ = frameworks.Named(id)
	f.Node, _ = toolchain.(javascript.Node) // the language's toolchain is
	if env.Prefix != "" {
		f.modules = append(f.modules, filepath.Join(env.Prefix, "node_modules"), filepath.Join(env.Prefix, "lib/node_modules"))
	}
	return f
}

// FindNodeTest finds node:test, which is a part of Node.js.
func FindNodeTest(_ context.Context, toolchain kit.Toolchain, env environment.Description) (harness.Framework, error) {
	f := newFramework(frameworks.NodeTest, toolchain, env)
	f.version = strings.TrimPrefix(toolchain.Version(), "Node.js ")
	// These were the first with hooks for ES modules.
	var major, minor int
	if _, err := fmt.Sscanf(f.version, "%d.%d", &major, &minor); err != nil || major == 18 && minor < 19 || major == 19 || major == 20 && minor < 6 {
		return nil, errors.New("too old; install Node.js 18.19, 20.6 or later")
	}
	return f, nil
}

func (f *framework) Version() string { return f.Name + " " + f.version }

// Mounts includes where Debian's packages for Node keep what they share with browsers.
func (f *framework) Mounts() []sandbox.Mount {
	return kit.InPlace(append(slices.Clone(f.modules), "/usr/share/javascript")...)
}

func runnerFiles() map[string][]byte {
	entries, _ := runner.ReadDir("runner") // embedded files can always be read
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], _ = runner.ReadFile("runner/" + entry.Name())
	}
	return files
}

func (*framework) CacheKey() string { return fmt.Sprintf("%s", runnerFiles()) }

func (*framework) Prepare(_ context.Context, shop *kit.Workshop) error {
	return shop.PutInCache(runnerFiles())
}

var (
	interfering = regexp.MustCompile(`(^|/)(node_modules|__mocks__|__snapshots__|__tests__|\.jest)/|\.(test|spec)\.\w+$|\.node$|` +
		`(^|/)(package\.json|\.babelrc[\w.]*|(jest|babel)\.(config|setup)\.\w+)$`)
	// moduleEnding is what may be left out of a module's name.
	moduleEnding = regexp.MustCompile(`(/index)?\.([cm]?[jt]sx?|json)$`)
	inLibrary    = regexp.MustCompile(`(^|/)node_modules/`)
	babelConfig  = regexp.MustCompile(`(^|/)(\.babelrc[\w.]*|babel\.config\.\w+)$`)
	moduleSyntax = regexp.MustCompile(`\b(import|export)\b|"type"\s*:\s*"module"`)
)

// Admits leaves out a student's tests, settings, mocks and packages, and what the tests could load in place of a file of theirs.
func (*framework) Admits(project harness.Project, file problems.SourceFile) bool {
	module := moduleEnding.ReplaceAllString(file.Name, "")
	return !interfering.MatchString(file.Name) && !slices.ContainsFunc(project.Suite, func(other problems.SourceFile) bool {
		return moduleEnding.ReplaceAllString(other.Name, "") == module
	})
}

func (f *framework) Build(_ context.Context, shop *kit.Workshop, project harness.Project) (harness.Launch, error) {
	tests := kit.Filter(project.Suite, func(file problems.SourceFile) bool { return f.HoldsTests(file) && !inLibrary.MatchString(file.Name) })
	// An empty list must not be null.
	names := func(files problems.Code) []string { return append([]string{}, files.Names()...) }
	task, err := json.Marshal(map[string]any{
		"tests": names(tests), "suite": names(project.Suite), "submission": names(project.Submission), "runSkipped": project.RunSkipped, "jest": kit.Boxed(f.jest),
		"usesModules": slices.ContainsFunc(slices.Concat(project.Suite, project.Submission), func(file problems.SourceFile) bool {
			return path.Ext(file.Name) == ".mjs" || moduleEnding.MatchString(file.Name) && moduleSyntax.Match(file.Data)
		}),
	})
	args := []string{"--no-warnings", kit.AddOnDir + "/node.js"}
	if f.jest != "" {
		args[1] = kit.AddOnDir + "/jest.js"
		// With this, the files that Node takes for ES modules stay such. Tests that are written for Babel count on CommonJS.
		if !slices.ContainsFunc(project.Suite.Names(), babelConfig.MatchString) {
			args = slices.Insert(args, 0, "--experimental-vm-modules")
		}
	}
	var modules []string
	for _, folder := range f.modules {
		modules = append(modules, kit.Boxed(folder))
	}
	return harness.Launch{Args: f.Command(args...), Explain: explain, Env: []string{
		"NODE_ENV=test", "NODE_PATH=" + strings.Join(modules, ":"), "PATH=" + path.Dir(kit.Boxed(f.Executable())) + ":/usr/bin:/bin",
	}}, errors.Join(err, shop.Put("task.json", task))
}

var (
	// exitNotice is what Jest prints when a test calls process.exit.
	exitNotice = regexp.MustCompile(`(?s) *● +process\.exit called with.*`)
	nativeEnd  = regexp.MustCompile(`(?ms)^(#FailureMessage Object|----- Native stack trace).*`)
)

func explain(result *harness.Result, stdout, stderr []byte) (ownStdout, ownStderr []byte) {
	result.Trace += "\n" + string(exitNotice.Find(stderr))
	return stdout, nativeEnd.ReplaceAll(exitNotice.ReplaceAll(stderr, nil), nil)
}
