// Package cargo runs the tests that "cargo test" would. It calls rustc itself, so no build script runs and no crate is fetched.
package cargo

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/judge/languages/rust"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/environment"
)

var (
	//go:embed runner/runner.rs
	runnerSource []byte
	//go:embed runner/witness.rs
	witnessSource []byte
)

type framework struct{ compiler rust.Compiler }

// Find finds Rust's test harness, which is a part of its toolchain.
func Find(_ context.Context, toolchain kit.Toolchain, _ environment.Description) (harness.Framework, error) {
	compiler, _ := toolchain.(rust.Compiler) // the language's toolchain is
	return framework{compiler}, nil
}

func (f framework) Version() string { return f.compiler.Version() }

func (framework) Mounts() []sandbox.Mount { return nil }

func (f framework) preparation() [][]string {
	return [][]string{
		f.compiler.Rustc("--edition=2021", "-Copt-level=1", "-Cpanic=abort", "-Cstrip=symbols", "--out-dir", kit.PreparedDir, "/box/runner.rs"),
		f.compiler.Rustc("--edition=2021", "-Copt-level=2", "-Cpanic=abort", "--crate-type=lib", "--emit=obj", "--out-dir", kit.PreparedDir, "/box/witness.rs"),
	}
}

func (f framework) CacheKey() string {
	return fmt.Sprintf("%s %s %s", f.preparation(), runnerSource, witnessSource)
}

func (f framework) Prepare(ctx context.Context, shop *kit.Workshop) error {
	if err := errors.Join(shop.Put("runner.rs", runnerSource), shop.Put("witness.rs", witnessSource)); err != nil {
		return err
	}
	return shop.RunAll(ctx, f.preparation()...)
}

var interfering = regexp.MustCompile(`^((.*/)?(tests|benches|target|\.cargo)/|(.*/)?Cargo\.(toml|lock)$|build\.rs$)`)

// Admits leaves out a student's tests and build settings, and what a module of the instructor's could be taken for.
func (framework) Admits(project harness.Project, file problems.SourceFile) bool {
	module := func(name string) string { return strings.TrimSuffix(strings.TrimSuffix(name, ".rs"), "/mod") }
	return !interfering.MatchString(file.Name) &&
		!slices.ContainsFunc(project.Suite, func(other problems.SourceFile) bool { return module(other.Name) == module(file.Name) })
}

// threadStackBytes is far more than a test's usual 2 MB, yet endless recursion ends within a usual memory limit.
const threadStackBytes = 64 << 20

func (f framework) Build(ctx context.Context, shop *kit.Workshop, project harness.Project) (harness.Launch, error) {
	b := &build{framework: f, shop: shop, project: project, manifest: readManifest(project)}
	args, err := b.run(ctx)
	launch := harness.Launch{
		Args: append([]string{kit.AddOnDir + "/runner", path.Join("/tmp", b.folder)}, args...),
		Env:  []string{"MALLOC_ARENA_MAX=1", fmt.Sprint("RUST_MIN_STACK=", threadStackBytes), "CARGO_MANIFEST_DIR=" + path.Join("/tmp", b.folder)},
		Explain: func(result *harness.Result, stdout, stderr []byte) (ownStdout, ownStderr []byte) {
			return stdout, explain(result, stderr, project.Suite)
		},
	}
	if project.RunSkipped {
		launch.Env = append(launch.Env, "GAVEL_RUN_SKIPPED=1")
	}
	return launch, kit.Reword(err, b.explainRejection)
}

var itemWithBody = regexp.MustCompile(`\bmod\s+(\w+)\s*\{|#\[\s*test\s*\][^{]*?\bfn\s+(\w+)[^{]*\{`)

// eachTest visits a file's tests. Each has its name, and where its attributes start, its body opens and it ends.
func eachTest(masked []byte, visit func(name string, start, open, end int)) {
	type scope struct {
		prefix string
		end    int
	}
	scopes := []scope{{"", len(masked)}}
	for _, at := range itemWithBody.FindAllSubmatchIndex(masked, -1) {
		scopes = slices.DeleteFunc(scopes, func(s scope) bool { return s.end <= at[0] })
		prefix, open := scopes[len(scopes)-1].prefix, at[1]-1
		if end := kit.PastBrackets(masked, open); at[2] >= 0 {
			scopes = append(scopes, scope{prefix + string(masked[at[2]:at[3]]) + "::", end})
		} else {
			visit(prefix+string(masked[at[4]:at[5]]), bytes.LastIndexAny(masked[:at[0]], "{};")+1, open, end)
		}
	}
}

// Redact leaves each other test without its body.
func (framework) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) (redacted []byte, err error) {
	names, done := harness.NamesIn(file, keep), 0
	eachTest(rust.Masked(file.Data), func(name string, _, open, end int) {
		if open >= done && !slices.Contains(names, name) {
			redacted, done = slices.Concat(redacted, file.Data[done:open], []byte("{ ::std::process::abort() }"), kit.Blank(file.Data[open:end])), end
		}
	})
	return append(redacted, file.Data[done:]...), nil
}

// unlistable matches what leaves it to the compiler which tests there are.
var unlistable = regexp.MustCompile(`macro_rules|#\[cfg\((feature|not|all|any|target)`)

func (framework) List(project harness.Project) (found []harness.Found) {
	for _, file := range kit.Filter(project.Suite, func(file problems.SourceFile) bool { return path.Ext(file.Name) == ".rs" }) {
		masked := rust.Masked(file.Data)
		// An integration test that looks above itself has students write their code in its own file.
		if unlistable.Match(masked) || !strings.HasPrefix(file.Name, "src/") && bytes.Contains(masked, []byte("use super::")) {
			return nil
		}
		eachTest(masked, func(name string, start, open, _ int) {
			if project.RunSkipped || !bytes.Contains(masked[start:open], []byte("#[ignore")) {
				found = append(found, harness.Found{ID: file.Name + "::" + name})
			}
		})
	}
	return found
}
