package cpp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// build is one project on its way to a program.
type build struct {
	*framework
	plan
	shop    *kit.Workshop
	project harness.Project
	search  []string
	// standard replaces the usual one.
	standard []string
	// keepsC says that C sources are compiled as C. Without any extern "C", the tests could not call them then.
	keepsC  bool
	objects map[string]string // by the source's name
}

var externC = regexp.MustCompile(`\bextern\s*"C"`)

func (f *framework) Build(ctx context.Context, shop *kit.Workshop, project harness.Project) (harness.Launch, error) {
	b := &build{framework: f, plan: f.plan(project), shop: shop, project: project, objects: map[string]string{}}
	b.search = append(headerSearch(b.files), "-idirafter", "/box/"+standIns)
	b.keepsC = len(b.tests) == 0 || slices.ContainsFunc(b.files, func(file problems.SourceFile) bool { return externC.Match(file.Data) })
	included := kit.Filter(reach(b.tests, b.files), func(file problems.SourceFile) bool { return !has(project.Suite, file) && !project.IsUnchanged(file) })
	if err := f.checkMacros(included); err != nil {
		return harness.Launch{}, err
	}
	if err := errors.Join(b.putStandIns(), b.renameMains()); err != nil {
		return harness.Launch{}, err
	}
	programs, err := b.makePrograms(ctx)
	if standard := b.otherStandard(err); standard != nil {
		b.standard, b.objects = standard, map[string]string{}
		if again, failure := b.makePrograms(ctx); failure == nil {
			programs, err = again, nil
		}
	}
	if err != nil {
		return harness.Launch{}, kit.Reword(err, explainRejection)
	}
	env := append(gcc.RunEnv(project.MemoryMB), "GAVEL_SUITE=\n"+strings.Join(kit.Paths(reach(b.tests, b.suite)), "\n")+"\n",
		"GAVEL_NEXT="+strings.Join(append(programs[1:], ""), " "))
	if project.RunSkipped {
		env = append(env, "GAVEL_RUN_SKIPPED=1")
	}
	return harness.Launch{Args: programs[:1], Env: env, Explain: f.explain}, nil
}

// standIns is a folder in /box with the framework's headers that the installed version lacks.
const standIns = "include"

// putStandIns makes each way of including the framework lead to the installed one.
func (b *build) putStandIns() (err error) {
	for _, file := range slices.Concat(b.project.Suite, b.project.Submission) {
		if frameworkHeader.MatchString(file.Name) {
			err = errors.Join(err, b.shop.Replace(file, b.standIn(file.Name)))
		}
	}
	for _, file := range b.suite {
		for _, name := range includedNames(file) {
			switch beside := path.Join(path.Dir(file.Name), name); {
			case !frameworkHeader.MatchString(name), name == "gmock/gmock.h": // whose absence must show
			case filepath.IsLocal(name):
				err = errors.Join(err, b.shop.Put(path.Join(standIns, name), b.standIn(name)))
			case filepath.IsLocal(beside):
				err = errors.Join(err, b.shop.Replace(problems.SourceFile{Name: beside}, b.standIn(name)))
			}
		}
	}
	return err
}

// standIn includes the installed header of that name. Without one it is empty, since each test has the main header already.
func (b *build) standIn(name string) []byte {
	if name = frameworkHeader.FindStringSubmatch(name)[1]; name == "gmock.h" {
		name = "gmock/gmock.h"
	}
	if _, err := os.Stat(filepath.Join(b.include, name)); err != nil {
		return nil
	}
	return fmt.Appendf(nil, "#include <%s>\n", name)
}

var renamesMain = regexp.MustCompile(`#\s*define\s+main\b`)

// renameMains lets a file keep a main function that does not start the tests, unless the tests rename it themselves.
func (b *build) renameMains() (err error) {
	var renamed problems.Code
	for _, test := range kit.Filter(b.tests, matches(renamesMain)) {
		renamed = append(renamed, reach(problems.Code{test}, b.files)...)
	}
	for i, file := range b.files {
		if has(renamed, file) || !bytes.Contains(file.Data, []byte("main")) {
			continue
		}
		code := gcc.Masked(file.Data)
		if at := mainFunction.FindSubmatchIndex(code); at != nil && (!has(b.project.Suite, file) || !startsTests.Match(code)) {
			err = errors.Join(err, b.shop.Replace(file, fmt.Appendf(nil, "%smain_%d_%s", file.Data[:at[2]], i, file.Data[at[3]:])))
		}
	}
	return err
}

var (
	needsNewer = regexp.MustCompile(`[cC]\+\+2[0-3ab]\b|-fconcepts|is not a member of .std|in namespace .std. does not|.std::\w+. has not been declared|` +
		`named .(contains|starts_with|ends_with)\b|expected primary-expression before .>. token|.(concept|requires|consteval). does not name`)
	needsOlder = regexp.MustCompile(`error: ISO C\+\+17 does not allow|error: reference to .(byte|data|size|empty|gcd|lcm|clamp). is ambiguous`)
)

// otherStandard names a standard that may cure an error, unless the instructor has chosen one.
func (b *build) otherStandard(err error) []string {
	switch {
	case err == nil, slices.ContainsFunc(b.project.Options, isCppStandard):
		return nil
	case needsOlder.MatchString(err.Error()):
		return []string{"-std=gnu++14"}
	case needsNewer.MatchString(err.Error()):
		return []string{"-std=gnu++20"}
	}
	return nil
}

func isCppStandard(option string) bool {
	return strings.HasPrefix(option, "-std=") && strings.Contains(option, "++")
}

func says(err error, words string) bool { return err != nil && strings.Contains(err.Error(), words) }

const (
	undefined  = "undefined reference"
	duplicated = "multiple definition"
)

func explainRejection(message []byte) []byte {
	message = gcc.TidyDiagnostics(bytes.ReplaceAll(message, []byte("[abi:cxx11]"), nil))
	if bytes.Contains(message, []byte(undefined)) {
		return append([]byte("Something is declared and used, but no file defines it. Check its name and parameters, and that its file is handed in.\n"), message...)
	}
	return message
}

// makePrograms links one program if it can, and else one for each test file. It returns their paths.
func (b *build) makePrograms(ctx context.Context) (programs []string, err error) {
	if !b.testsStandAlone() && !b.testsShareAType() {
		program, err := b.makeProgram(ctx, "program", b.tests)
		if len(b.tests) < 2 || !says(err, duplicated) {
			return []string{program}, err
		}
	}
	for i := range b.tests {
		program, err := b.makeProgram(ctx, fmt.Sprint("program-", i), b.tests[i:i+1])
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	return programs, nil
}

func (b *build) makeProgram(ctx context.Context, name string, tests problems.Code) (string, error) {
	// The parts come first: their errors are the clearest, their globals must be set first, and their code is optimised.
	sources := slices.Concat(b.parts, tests)
	if !slices.ContainsFunc(tests, matches(mainFunction)) {
		sources = append(sources, b.starter...)
	}
	err := b.link(ctx, name, sources)
	if says(err, undefined) && !says(err, duplicated) {
		// What is missing may be in a file that only other tests include, or beside a main function.
		included := reach(sources, b.files)
		more := kit.Filter(slices.Concat(reach(b.tests, b.files)[len(b.tests):], b.programs), func(file problems.SourceFile) bool {
			return sourceName.MatchString(file.Name) && !has(included, file) && !b.holdsTests(file)
		})
		if len(more) > 0 {
			err = b.link(ctx, name, slices.Concat(sources, more), "-Wl,--allow-multiple-definition")
		}
	}
	if err != nil {
		return "", err
	}
	return "/box/" + name, b.shop.KeepProgram(name)
}

func (b *build) link(ctx context.Context, name string, sources problems.Code, flags ...string) error {
	args := []string{"-o", name, "-pthread"}
	if !b.headerOnly {
		args = append(args, kit.AddOnDir+runnerObject)
	}
	for _, source := range sources {
		if b.objects[source.Name] == "" {
			object := fmt.Sprintf("/tmp/cc%d.o", len(b.objects))
			if _, err := b.shop.Run(ctx, nil, append(b.command(source), "-c", kit.Path(source), "-o", object)...); err != nil {
				return err
			}
			b.objects[source.Name] = object
		}
		args = append(args, b.objects[source.Name])
	}
	args = append(args, kit.Paths(kit.Filter(b.project.Suite, b.isLinkable))...)
	_, folders := b.folders()
	for _, folder := range folders {
		args = append(args, "-L"+kit.Boxed(folder), "-Wl,-rpath,"+kit.Boxed(folder))
	}
	if b.headerOnly {
		args = append(args, kit.AddOnDir+runnerLibrary)
	}
	if slices.ContainsFunc(b.files, func(file problems.SourceFile) bool { return bytes.Contains(file.Data, []byte("gmock")) }) && b.id == googleTest.id {
		args = append(args, "-lgmock")
	}
	_, err := b.shop.Run(ctx, nil, b.cxx.Link(slices.Concat(args, b.links, b.project.Options, flags)...)...)
	return err
}

// isLinkable reports whether a file is a library that the instructor gives without its source, unlike one left by a build.
func (b *build) isLinkable(file problems.SourceFile) bool {
	stem := strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
	return objectName.MatchString(file.Name) && !leftOver.MatchString(file.Name) &&
		(bytes.HasPrefix(file.Data, []byte("\x7fELF")) || bytes.HasPrefix(file.Data, []byte("!<arch>"))) &&
		!slices.ContainsFunc(slices.Concat(b.files, b.project.Original), func(source problems.SourceFile) bool {
			return sourceName.MatchString(source.Name) && strings.HasPrefix(path.Base(source.Name), stem+".")
		})
}

var (
	leftOver = regexp.MustCompile(`(?i)gtest|gmock|catch|CMakeFiles/|(^|/)build/`)
	// setting matches a macro that must be defined before Catch2's header, and that leaves its library as it is.
	setting  = regexp.MustCompile(`#\s*define\s+(CATCH_CONFIG_(?:PREFIX_ALL|ENABLE_\w+_STRINGMAKERS?|EXTERNAL_INTERFACES))\b`)
	listener = regexp.MustCompile(`\bCATCH_REGISTER_(LISTENER|REPORTER)\b`)
)

// command compiles a source, once it is given the source and the object.
func (b *build) command(source problems.SourceFile) []string {
	isC := path.Ext(source.Name) == ".c" && b.keepsC
	flags := slices.Concat(b.search, []string{"-fmax-errors=5", "-D" + kit.JudgeMark}, slices.DeleteFunc(slices.Clone(b.project.Options), func(option string) bool {
		// The precompiled header fits only the usual standard, which differs from this one by extensions alone.
		return option == "-std=c++17" || strings.HasPrefix(option, "-std=") && isCppStandard(option) == isC
	}))
	if isC {
		return b.cc.Compile(slices.Concat(b.headerFlags(), flags)...)
	}
	flags = slices.Concat(b.standard, flags, []string{"-x", "c++"})
	var usesFramework bool
	for _, file := range reach(problems.Code{source}, b.files) {
		usesFramework = usesFramework || slices.ContainsFunc(includedNames(file), frameworkHeader.MatchString)
		if has(b.project.Suite, file) {
			for _, match := range setting.FindAllSubmatch(gcc.Masked(file.Data), -1) {
				flags = append(flags, fmt.Sprintf("-D%s=", match[1]))
			}
			if listener.Match(file.Data) {
				flags = append(flags, "-DCATCH_CONFIG_EXTERNAL_INTERFACES=")
			}
		}
	}
	if usesFramework {
		// Before all else, so that it is precompiled, and no macro of the student's reaches it.
		return b.compile(append(flags, "-include", kit.AddOnDir+header)...)
	}
	return b.compile(append([]string{"-O2"}, flags...)...)
}
