//go:build linux

// Package runner is linked into the program of each tested package, and speaks the protocol of package harness.
// Each of the project's packages imports it, so that it starts before them. It keeps to what Go 1.21 has.
package runner

import (
	"bytes"
	"flag"
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"
)

// Set holds tests of a package. Main is given them under their IDs.
type Set struct {
	Tests    []testing.InternalTest
	Fuzz     []testing.InternalFuzzTarget
	Examples []testing.InternalExample
}

const (
	// Under Go's own limit of 1 GB, endless recursion would be a memory verdict.
	stackBytes  = 64 << 20
	reportBytes = 32 << 10
)

// defaults holds testing's flags from before the project's code could set them, say to skip subtests.
var defaults []flag.Flag

func init() {
	if !begin() {
		return
	}
	debug.SetMaxStack(stackBytes)
	testing.Init()
	flag.VisitAll(func(f *flag.Flag) {
		if f.Name == "test.paniconexit0" { // which gives the line of the call
			f.DefValue = "true"
		}
		defaults = append(defaults, *f)
	})
}

// Main stands for the main function that go test writes. Start is testing.MainStart, and testMain may be nil.
func Main(start func(Set) *testing.M, all Set, testMain func(*testing.M)) {
	outer := Set{Tests: []testing.InternalTest{{Name: "Gavel", F: func(*testing.T) { runWanted(start, all) }}}}
	if key == "" { // a test has started its own program again, as those of os.Exit do
		outer = all.pick(func(string) bool { return true }, func(testing.TB) {})
	}
	if m := start(outer); testMain != nil {
		testMain(m)
	} else {
		os.Exit(m.Run())
	}
}

// pick returns some tests under their own names. Each calls watch as it begins, an example with nil.
func (all Set) pick(wants func(id string) bool, watch func(testing.TB)) (some Set) {
	name := func(id string) string { return id[strings.LastIndex(id, ":")+1:] }
	for _, test := range all.Tests {
		if function := test.F; wants(test.Name) {
			some.Tests = append(some.Tests, testing.InternalTest{Name: name(test.Name), F: func(t *testing.T) { watch(t); function(t) }})
		}
	}
	for _, target := range all.Fuzz {
		if function := target.Fn; wants(target.Name) {
			some.Fuzz = append(some.Fuzz, testing.InternalFuzzTarget{Name: name(target.Name), Fn: func(f *testing.F) { watch(f); function(f) }})
		}
	}
	for _, example := range all.Examples {
		if function := example.F; wants(example.Name) {
			example.Name, example.F = name(example.Name), func() { watch(nil); function() }
			some.Examples = append(some.Examples, example)
		}
	}
	return some
}

func runWanted(start func(Set) *testing.M, all Set) {
	for _, id := range wanted {
		send("start", id)
		before := runtime.NumGoroutine()
		status, report := run(start, all, id)
		send("end", map[string]string{"id": id, "status": status, "message": report})
		// What a failed test has left running would use the time of the next, or crash it.
		for tries := 0; status == "failed" && runtime.NumGoroutine() > before; tries++ {
			if time.Sleep(time.Millisecond); tries == 20 {
				leave("restart")
			}
		}
	}
	goOn()
}

// run gives a test a testing.M of its own, so that a parallel one ends before the next starts, and the verdict is testing's.
func run(start func(Set) *testing.M, all Set, id string) (status, report string) {
	for _, f := range defaults {
		if f.Value.String() != f.DefValue {
			must(f.Value.Set(f.DefValue))
		}
	}
	if !flag.Parsed() { // a test of a command has left flags of its own, and perhaps arguments
		must(flag.CommandLine.Parse(nil))
	}
	// What testing prints goes to this file, and what the test prints does not.
	stdout, file := os.Stdout, scratch()
	defer file.Close()
	status = "errored"
	one := all.pick(func(other string) bool { return other == id }, func(tb testing.TB) {
		if status = "passed"; tb == nil {
			return
		}
		os.Stdout = stdout
		tb.Cleanup(func() {
			if os.Stdout = file; bytes.Contains(debug.Stack(), []byte("\npanic(")) {
				_, _ = os.Stderr.Write(logOf(tb)) // the process is about to end
			} else if tb.Skipped() {
				status, report = "skipped", string(logOf(tb))
			}
		})
	})
	os.Stdout = file
	code := start(one).Run()
	if os.Stdout = stdout; code == 0 {
		return status, report
	}
	text, _ := io.ReadAll(io.NewSectionReader(file, 0, reportBytes)) // the test has failed, with or without it
	return "failed", string(text)
}

// logOf returns what a test has logged, where testing would not print that in time, or at all.
func logOf(tb testing.TB) []byte {
	if field := reflect.ValueOf(tb).Elem().FieldByName("output"); field.Kind() == reflect.Slice {
		return field.Bytes()
	}
	return nil
}
