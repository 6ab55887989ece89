// Package cpp runs the tests of Catch2 and GoogleTest, on code in C++ or C.
package cpp

import (
	"context"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/c"
	"gavel/judge/languages/cpp"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

//go:embed runner
var runner embed.FS

// library is what sets one of the two frameworks apart.
type library struct {
	// id also names the runner's source and header.
	id string
	// macros matches the names that tests count on.
	macros string
	// start matches a test up to the bracket before its arguments.
	start *regexp.Regexp
	// isKept reports whether the test with this macro and these arguments has one of the names.
	isKept func(macro, arguments string, names []string) bool
	// declared names the test with this macro and these arguments, without its file. The ID is empty if only a run can tell.
	declared func(macro, arguments string) (test harness.Found, isDisabled bool)
	// compare finds the expected and the actual value in a failure's message.
	compare func(message string) (expected, actual *string)
}

// framework is a library as installed.
type framework struct {
	library
	frameworks.Framework
	cxx, cc     gcc.Compiler
	environment environment.Description

	version string
	major   int
	include string // the folder of its headers
	mark    string // a header that changes with each release
	// headerOnly says that the library is compiled along with the runner, into a shared library that is quick to link.
	headerOnly bool
	links      []string
}

func newFramework(ctx context.Context, l library, env environment.Description) (*framework, error) {
	f := &framework{library: l, environment: env}
	f.Framework, _ = frameworks.Named(l.id)
	cxx, err := cpp.Language.Find(ctx)
	if err != nil {
		return nil, fmt.Errorf("g++: %w", err)
	}
	cc, err := c.Language.Find(ctx)
	if err != nil {
		return nil, fmt.Errorf("gcc: %w", err)
	}
	f.cxx, _ = cxx.(gcc.Compiler) // both languages' toolchains are
	f.cc, _ = cc.(gcc.Compiler)
	return f, nil
}

// locate returns the content of the first of the headers in the first folder that has any.
func (f *framework) locate(headers ...string) (text []byte, found bool) {
	folders := slices.Clone(f.environment.Libraries)
	for _, prefix := range []string{f.environment.Prefix, f.cxx.Prefix(), "/usr/local", "/usr"} {
		if prefix != "" {
			folders = append(folders, filepath.Join(prefix, "include"))
		}
	}
	for _, f.include = range folders {
		for _, header := range headers {
			f.mark = filepath.Join(f.include, header)
			if text, err := os.ReadFile(f.mark); err == nil {
				return text, true
			}
		}
	}
	return nil, false
}

func (f *framework) Version() string { return f.Name + " " + f.version }

// folders lists where headers and libraries lie beyond the compiler's own.
func (f *framework) folders() (headers, libraries []string) {
	headers = slices.Clone(f.environment.Libraries)
	if f.environment.Prefix != "" {
		headers = append(headers, filepath.Join(f.environment.Prefix, "include"))
	}
	if f.include != "/usr/include" && !slices.Contains(headers, f.include) {
		headers = append(headers, f.include)
	}
	for _, folder := range headers {
		if filepath.Base(folder) == "include" {
			libraries = append(libraries, filepath.Join(folder, "../lib"), filepath.Join(folder, "../lib64"))
		}
	}
	return headers, libraries
}

func (f *framework) Mounts() []sandbox.Mount {
	return slices.Concat(f.cxx.Mounts(), f.cc.Mounts(), kit.InPlace(slices.Concat(f.folders())...))
}

const (
	header        = "/framework.h"
	runnerObject  = "/runner.o"
	runnerLibrary = "/librunner.so"
	// usualStandard is the one that most courses' code compiles with.
	usualStandard = "-std=gnu++17"
)

// headerFlags find the environment's headers.
func (f *framework) headerFlags() (flags []string) {
	headers, _ := f.folders()
	for _, folder := range headers {
		flags = append(flags, "-isystem", kit.Boxed(folder))
	}
	return flags
}

// compile is a command with the flags that the precompiled header and the tests must share.
// Tests are long and light, so optimising them would take more time than it saves.
func (f *framework) compile(args ...string) []string {
	return f.cxx.Compile(slices.Concat([]string{"-O0", usualStandard, "-pthread", fmt.Sprint("-DGAVEL_MAJOR=", f.major)}, f.headerFlags(), args)...)
}

func (f *framework) sources() map[string][]byte {
	files := map[string][]byte{}
	for name, source := range map[string]string{"channel.h": "channel.h", "runner.cpp": f.id + ".cpp", header[1:]: f.id + ".h"} {
		files[name], _ = runner.ReadFile("runner/" + source) // embedded files can always be read
	}
	return files
}

func (f *framework) preparation() [][]string {
	build := []string{"-g0", "-fno-sanitize=all", kit.PreparedDir + "/runner.cpp"}
	if f.headerOnly {
		build = append(build, "-fPIC", "-fvisibility=default", "-fvisibility-inlines-hidden", "-shared", "-s", "-Wl,-Bsymbolic-functions",
			"-Wl,-soname,"+kit.AddOnDir+runnerLibrary, "-o", kit.PreparedDir+runnerLibrary)
	} else {
		build = append(build, "-c", "-o", kit.PreparedDir+runnerObject)
	}
	return [][]string{f.compile("-x", "c++-header", kit.PreparedDir+header), f.compile(build...)}
}

func (f *framework) CacheKey() string {
	return fmt.Sprintf("%s %s %s %s", f.cxx.CacheKey(), kit.Fingerprint(f.mark), f.preparation(), f.sources())
}

// Prepare precompiles the framework's header, and builds the runner.
func (f *framework) Prepare(ctx context.Context, shop *kit.Workshop) error {
	if err := shop.PutInCache(f.sources()); err != nil {
		return err
	}
	return shop.RunAll(ctx, f.preparation()...)
}

var frame = regexp.MustCompile(`(?m)^    (at ` + kit.SourceDir + `/.*|\.\.\.)\n`)

// explain puts the runtime library's account of a crash in place of the signal's name.
func (f *framework) explain(result *harness.Result, stdout, stderr []byte) (ownStdout, ownStderr []byte) {
	var frames []byte
	for _, line := range frame.FindAll(stderr, -1) {
		frames = append(frames, line...)
	}
	result.Trace = string(frames) + result.Trace
	stderr = gcc.ExplainCrash(frame.ReplaceAll(stderr, nil))
	if at := crash.FindIndex(stderr); at != nil && result.Status == harness.Errored {
		result.Message, stderr = string(stderr[at[0]:]), stderr[:at[0]]
	}
	if result.Status == harness.Failed {
		result.Expected, result.Actual = f.compare(result.Message)
	}
	return stdout, stderr
}

// crash matches the last words of the runtime library.
var crash = regexp.MustCompile(`(?:(?:Segmentation fault|Stack overflow|Arithmetic error|Illegal instruction|The program aborted) \(SIG|` +
	`(?:Index out of range|Empty container|Empty optional|Null pointer|Failed assertion|Double free|Invalid free|Damaged heap|Buffer overflow): |` +
	`Uncaught exception|The program called std::terminate|A function of the standard library was|\S+:\d+: (?:division by zero|this function reached its end)).*\n$`)
