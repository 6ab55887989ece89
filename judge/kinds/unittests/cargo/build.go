package cargo

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/judge/languages/rust"
	"gavel/problems"
)

// build is one project on its way to its test programs.
type build struct {
	framework
	manifest
	shop       *kit.Workshop
	project    harness.Project
	all, suite sources
	// externs offers the library, once that is compiled.
	externs []string
}

// run returns the runner's arguments.
func (b *build) run(ctx context.Context) (args []string, err error) {
	b.all, b.suite = sourcesOf(b.project.Submission, b.project.Suite), sourcesOf(b.project.Suite)
	if err := b.checkMacros(); err != nil {
		return nil, err
	}
	inner, outer := b.testFiles()
	if err := b.attach(inner); err != nil {
		return nil, err
	}
	var roots []string
	for _, root := range []string{b.library, b.binary} {
		if slices.ContainsFunc(b.all.walk(root), func(m module) bool { return b.suite.leadsToTests(m.file) }) {
			roots = append(roots, root)
		}
	}
	roots = append(roots, outer...)
	if err := b.compileCrates(ctx, roots); err != nil {
		return nil, err
	}
	for i, root := range roots {
		program, name := fmt.Sprint("tests-", i), "tests"
		flags := []string{"--test", "-Clink-arg=-Wl,--wrap=main", "-Clink-arg=" + kit.AddOnDir + "/witness.o", "-o", program}
		if root == b.library {
			name = b.libraryName
		} else {
			flags = append(flags, b.externs...)
		}
		if err := b.compile(ctx, root, name, flags...); err != nil {
			return nil, err
		}
		if err := b.shop.KeepProgram(program); err != nil {
			return nil, err
		}
		args = append(args, "/box/"+program)
		for _, m := range b.all.walk(root) {
			if b.suite[m.file] == nil {
				m.file = ""
			}
			args = append(args, m.prefix+"="+m.file)
		}
	}
	return args, nil
}

var shadowedMacro = regexp.MustCompile(`\bmacro_rules\s*!\s*(?:r#)?(assert|assert_eq|assert_ne|panic|matches)\b`)

// checkMacros rejects a student's macro that the instructor's modules would get in place of Rust's own.
func (b *build) checkMacros() error {
	for _, file := range b.project.Submission {
		if match := shadowedMacro.FindSubmatch(rust.Masked(b.all[file.Name])); match != nil {
			return kit.Reject("%s defines the macro %s, which the tests need from Rust. Give yours another name.", file.Name, match[1])
		}
	}
	return nil
}

var notForTests = regexp.MustCompile(`(^|/)(benches|examples|target)/`)

// testFiles lists the instructor's topmost files with tests: those that belong inside a crate, and those that are one.
func (b *build) testFiles() (inner, outer []string) {
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(b.suite)), func(file string) bool {
		return !b.suite.leadsToTests(file) || notForTests.MatchString(file)
	})
	intended := b.intended()
	for _, file := range files {
		i := slices.IndexFunc(intended, func(m module) bool { return m.file == file })
		switch {
		case i >= 0 && (intended[i].parent == "" || b.suite[intended[i].parent] != nil):
		case i >= 0:
			inner = append(inner, file)
		case slices.ContainsFunc(files, func(other string) bool { return other != file && hasFile(b.suite.walk(other), file) }):
		case strings.HasPrefix(file, path.Join(b.folder, "src")+"/"):
			inner = append(inner, file)
		default:
			outer = append(outer, file)
		}
	}
	return inner, outer
}

// intended lists the modules of the crates as the instructor wrote them.
func (b *build) intended() []module {
	original := sourcesOf(b.project.Original, b.project.Suite)
	return slices.Concat(original.walk(b.library), original.walk(b.binary))
}

// attach declares the instructor's modules of tests in the student's files, in place of whatever those declare.
// Their names are random, so that no module of the student's can pass for one.
func (b *build) attach(files []string) (err error) {
	modules := slices.Concat(b.all.walk(b.library), b.all.walk(b.binary))
	added := map[string]string{}
	for _, m := range modules {
		// A hidden module is missing where only visible tests run.
		if m.file == "" && m.isForTests || m.parent != "" && b.suite[m.parent] == nil && b.suite.leadsToTests(m.file) {
			harness.Blank(b.all[m.parent][m.start:m.end])
			added[m.parent] += ""
		}
	}
	for _, file := range files {
		parent := b.parentOf(file, modules)
		if parent == "" {
			return kit.Reject("The tests need the file %s, which is missing.", b.library)
		}
		relative, _ := filepath.Rel(path.Dir(parent), file) // both are relative
		alias := "tests_" + strings.ToLower(rand.Text())
		added[parent] += fmt.Sprintf("\n#[cfg(test)] #[path = %q] mod %s;\n", relative, alias)
		if i := slices.IndexFunc(modules, func(m module) bool { return m.file == file && m.parent == parent }); i >= 0 {
			added[parent] += fmt.Sprintf("#[cfg(test)] use self::%s as %s;\n", alias, modules[i].name)
		}
	}
	for file, text := range added {
		b.all[file] = append(b.all[file], text...)
		err = errors.Join(err, b.shop.Replace(problems.SourceFile{Name: file}, b.all[file]))
	}
	return err
}

// parentOf returns the file that a module of tests belongs to: as in the reference, or else as its folder suggests.
func (b *build) parentOf(file string, modules []module) string {
	var candidates []string
	for _, m := range b.intended() {
		if m.file == file {
			candidates = append(candidates, m.parent)
		}
	}
	folder := path.Dir(strings.TrimSuffix(file, "/mod.rs"))
	for _, candidate := range append(candidates, folder+".rs", folder+"/mod.rs", b.library, b.binary) {
		if hasFile(modules, candidate) {
			return candidate
		}
	}
	return ""
}

const binaryVariable = "CARGO_BIN_EXE_"

// compileCrates compiles the library and the program as far as the tests need them. Without tests, it shows their errors.
func (b *build) compileCrates(ctx context.Context, roots []string) error {
	runsBinary := slices.ContainsFunc(b.project.Suite, func(file problems.SourceFile) bool { return strings.Contains(string(file.Data), binaryVariable) })
	if b.all[b.library] != nil && (runsBinary || !slices.Equal(roots, []string{b.library})) {
		if err := b.compile(ctx, b.library, b.libraryName, "--crate-type=rlib", "-o", "libcrate.rlib"); err != nil {
			return err
		}
		b.externs = []string{"--extern", b.libraryName + "=/tmp/libcrate.rlib"}
	}
	if b.all[b.binary] == nil || !runsBinary && (len(roots) > 0 || b.externs != nil) {
		return nil
	}
	if err := b.compile(ctx, b.binary, "program", append([]string{"-o", "program"}, b.externs...)...); err != nil {
		return err
	}
	return b.shop.KeepProgram("program")
}

// compile has the flags of Cargo's profile for tests, which checks for overflow and does not optimise.
func (b *build) compile(ctx context.Context, root, name string, flags ...string) error {
	flags = append(flags, "--crate-name="+name, "-Cstrip=symbols", path.Join(kit.SourceDir, root))
	if !slices.ContainsFunc(b.project.Options, func(option string) bool { return strings.HasPrefix(option, "--edition") }) {
		flags = append(flags, "--edition="+b.edition)
	}
	for _, feature := range b.features {
		flags = append(flags, fmt.Sprintf("--cfg=feature=%q", feature))
	}
	_, err := b.shop.Run(ctx, []string{
		"CARGO_MANIFEST_DIR=" + path.Join(kit.SourceDir, b.folder), "CARGO_TARGET_TMPDIR=/tmp", "CARGO_PKG_NAME=" + b.name,
		"CARGO_PKG_VERSION=" + b.version, "CARGO_CRATE_NAME=" + name, binaryVariable + b.binaryName + "=/box/program",
	}, b.compiler.Rustc(append(flags, b.project.Options...)...)...)
	return err
}

var (
	missingCrate = regexp.MustCompile("(?:crate|unresolved import) (?:or module |for )?`(\\w+)")
	cargoAdvice  = regexp.MustCompile("(?m)^.*(cargo add|add it to your `Cargo.toml`).*\n")
	aliasName    = regexp.MustCompile(`\btests_[a-z2-7]{26}\b`)
)

func (b *build) explainRejection(message []byte) []byte {
	message = aliasName.ReplaceAll(cargoAdvice.ReplaceAll(rust.TidyDiagnostics(message), nil), []byte("tests"))
	dependencies := dependenciesAmong(slices.Concat(b.project.Suite, b.project.Original, b.project.Submission))
	for _, match := range missingCrate.FindAllSubmatch(message, -1) {
		if name := string(match[1]); slices.Contains(dependencies, name) {
			return fmt.Appendf(nil, "The crate %s is not available: no dependencies are fetched, so only Rust's standard library can be used.\n\n%s", name, message)
		} else if name == b.libraryName && b.all[b.library] == nil {
			return fmt.Appendf(nil, "The tests need the file %s, which is missing.\n", b.library)
		}
	}
	return message
}
