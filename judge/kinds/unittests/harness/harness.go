// Package harness is what every test framework is joined to the judge with: an interface, and the protocol of its runner.
//
// # The runner's protocol
//
// A runner is Gavel's code inside the tests' process. It reads from descriptor 3 and writes to descriptor 4, so that
// prints do no harm. Before any of the student's code can run, it reads lines up to an empty one: first a key, then
// the IDs of the tests to run. Without IDs it runs all. It runs them in the framework's own order, with its own fixtures.
//
// An event is one line: the key, a space, a word, a space and JSON. A line without the key is passed over. Before an
// event the runner flushes standard output and error, and after it waits for one byte, so that the judge can charge
// time, memory and prints to the right test.
//
//	load "FILE"    a test file is about to be loaded, so a crash costs only its tests; compiled languages leave it out
//	broken Result  that file could not be loaded, and its ID is the file's name
//	found [Found]  tests that exist, wanted or not; it may come once for each file
//	start "ID"     a test begins, or a set-up that it needs, or its next case: each has the whole time limit
//	end Result     the test has ended, with all its cases and its tear-down
//	restart null   after an end: the process is unfit for more, as a thread that timed out still runs, and a new one runs the rest
//	done null      nothing more will run
//
// An ID is the test file's name in the project, "::", and a name for people that is unique in that file and holds the
// function's: "tests/test_stack.py::TestPush.test_twice". It has no control characters. A function with parameters
// or subtests is one test, since the names of its cases would tell a hidden test's data.
//
// Only an "end" passes a test. If the process ends or passes a limit first, the test that started fails, and a new
// process runs the rest. The student's code shares the process, so it could find the key: that stops printed and
// written results, not a forger who knows this protocol.
package harness

import (
	"context"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/environment"
)

// Finder looks for a framework on this machine, beside a language's toolchain and in an operator's environment, which
// may be the zero one. It must be quick. Its error says what to install. Boxes show the environment's paths, at kit.Boxed.
type Finder func(context.Context, kit.Toolchain, environment.Description) (Framework, error)

// Framework is one as installed on this machine. It is used concurrently.
type Framework interface {
	kit.Tools
	// Admits reports whether a student's file may join the project. Those that could configure, replace or add to the
	// tests or the framework may not. It is asked only about names that neither the reference nor the starter has,
	// and the project's Submission is empty then.
	Admits(Project, problems.SourceFile) bool
	// Build joins the project to the runner. All its files are in kit.SourceDir already, and what a run needs must be
	// left in /box. A project that does not compile is a *kit.Rejection. One without any test file must build too.
	Build(context.Context, *kit.Workshop, Project) (Launch, error)
	// Redact returns the file without its tests but those with these IDs, which may be any file's. Lines keep their numbers.
	// The box holds none of the student's files yet.
	Redact(ctx context.Context, shop *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error)
}

// Project is a student's files with the instructor's. No name is in both.
type Project struct {
	Submission, Suite problems.Code
	// Original is the reference solution, or else the starter. It is never in a box that holds a student's code.
	Original problems.Code
	Starter  problems.Code
	// RunSkipped and Options are as in problems.UnitTests.
	RunSkipped bool
	Options    []string
	// MemoryMB is the problem's limit, without the language's ExtraMemoryMB.
	MemoryMB int
}

// Launch says how to start a runner. It starts in /tmp, which holds a fresh copy of the project's files.
type Launch struct {
	Args, Env []string
	// Partly holds the compiler's messages if only some of the tests compile. The others fail when they run.
	Partly []byte
	// Explain, if set, completes the result of a test that failed or crashed from what was printed during it. It returns
	// what is left of those prints for the student, without the framework's noise and the runner's frames.
	Explain func(result *Result, stdout, stderr []byte) (ownStdout, ownStderr []byte)
}

// Namer is a Framework in which files use each other by other words than their names.
type Namer interface {
	// Names lists the words of which a test file has one if it needs this file. Nil says that any test may need it.
	// A hidden file is kept from visible tests unless they need it.
	Names(problems.SourceFile) []string
}

// SyntaxChecker is a Framework whose Build compiles nothing. It is asked only about a submission that passes no test.
type SyntaxChecker interface {
	// CheckSyntax returns a *kit.Rejection if a source cannot be parsed. The files are in kit.SourceDir.
	CheckSyntax(context.Context, *kit.Workshop, problems.Code) error
}

// Lister is a Framework that can read the tests from their files. It is asked if there is no solution, and they do not
// compile with the starter.
type Lister interface {
	// List leaves disabled tests out. It returns nil unless it can tell the very IDs that the runner would.
	List(Project) []Found
}

// Sketcher is a Framework that can load the tests without the code. It is asked where a Lister would be.
type Sketcher interface {
	// Sketch returns files to take the Submission's place, which have whatever the tests import.
	Sketch(Project) problems.Code
}

// Found is a test as its file declares it.
type Found struct {
	ID string `json:"id"`
	// Title is its author's own description, of one line.
	Title string `json:"title"`
	// Points and Visible are set where a decorator or an annotation gives them.
	Points  *float64 `json:"points"`
	Visible *bool    `json:"visible"`
}

// Status says how a test ended.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"  // an assertion did not hold
	Errored Status = "errored" // something else was thrown, or the process ended
	Starved Status = "starved" // the runtime refused to allocate
	Skipped Status = "skipped" // it is no test of the problem if the reference skips it, and fails if only a submission does
)

// Result is how a test ended. Of several failures, it has the first.
type Result struct {
	ID      string `json:"id"`
	Status  Status `json:"status"`
	Message string `json:"message"`
	// Expected and Actual are both set if an assertion compared two values.
	Expected *string `json:"expected"`
	Actual   *string `json:"actual"`
	// Trace is any text that names lines as FILE:LINE, innermost first. FILE may be a full path or a bare name.
	Trace string `json:"trace"`
	// Share is the part of its points, from 0 to 1, that a test gives itself, whatever its status.
	Share *float64 `json:"share"`
}
