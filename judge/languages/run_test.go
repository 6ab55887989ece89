package languages

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"syscall"
	"testing"
	"time"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

func probe(t *testing.T, plain bool) *Executable {
	t.Helper()
	return compiled(t, "c", kit.Sources{
		Files: filesIn(t, "probe.c"), Options: []string{"-DOPTION=5"}, Plain: plain,
		Extra: []problems.SourceFile{{Name: "extra", Data: []byte("extra")}, {Name: "ignored.c", Data: []byte("not C")}},
	})
}

func TestRunsHaveTheirOwnFiles(t *testing.T) {
	t.Parallel()
	program := probe(t, false)
	run := Run{Args: []string{"files"}, Folders: []string{"notes"}}
	first := run
	first.Files, first.Data = []File{{"given", strings.NewReader("given")}}, []File{{"data", strings.NewReader("data")}}
	if got := string(ran(t, program, first).Stdout); got != "extra given data none " {
		t.Errorf("the first run saw %q", got)
	}
	if left, err := fs.ReadFile(program.Output(), "notes/left"); string(left) != "left" {
		t.Errorf("the first run left %q: %v", left, err)
	}
	if got := string(ran(t, program, run).Stdout); got != "extra none none none " {
		t.Errorf("the second run saw %q", got)
	}
}

func TestStreams(t *testing.T) {
	t.Parallel()
	program := probe(t, false)
	if got := string(ran(t, program, Run{Args: []string{"stdin"}, Stdin: strings.NewReader("input")}).Stdout); got != "5 -1 -1" {
		t.Errorf("standard input must have a size and refuse changes, but gave %q", got)
	}
	if got := string(ran(t, program, Run{Args: []string{"both"}, MergeStderr: true}).Stdout); got != "abc" {
		t.Errorf("merged, the streams gave %q", got)
	}
	limits := sandbox.Limits{OutputBytes: 1 << 20, KeepBytes: 10}
	for size, want := range map[string]Ending{"1048576": Returned, "1048577": TooMuchOutput, "100000000": TooMuchOutput} {
		var output bytes.Buffer
		outcome := ran(t, program, Run{Args: []string{"print", size}, Stdout: &output, Limits: limits})
		if outcome.Ending != want || len(outcome.Stdout) != 10 || output.Len() > 1<<20 || want == Returned && output.Len() != 1<<20 {
			t.Errorf("%s bytes: ending %d, with %d passed on and %d kept", size, outcome.Ending, output.Len(), len(outcome.Stdout))
		}
	}
	reader, broken := io.Pipe()
	_ = reader.Close()
	if _, err := program.Run(t.Context(), Run{Args: []string{"both"}, Stdout: broken}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("output that could not be saved gave %v", err)
	}
}

func TestPlainProgramsEndAsTheyWouldAnywhere(t *testing.T) {
	t.Parallel()
	program := probe(t, true)
	if !bytes.HasPrefix(program.Warnings, []byte("probe.c:9:2: warning")) {
		t.Errorf("the warnings are %q", program.Warnings)
	}
	if got := string(ran(t, program, Run{Args: []string{"macro"}}).Stdout); got != "5" {
		t.Errorf("the compiler's option gave %q", got)
	}
	for _, c := range []struct {
		args   string
		limits sandbox.Limits
		want   Ending
		signal syscall.Signal
	}{
		{"divide 0", sandbox.Limits{KeepBytes: 100}, Crashed, syscall.SIGFPE},
		{"write 5000", sandbox.Limits{FileBytes: 1024}, Crashed, syscall.SIGXFSZ},
		{"spin", sandbox.Limits{CPU: 50 * time.Millisecond}, OutOfTime, syscall.SIGKILL},
		{"sleep", sandbox.Limits{Wall: 50 * time.Millisecond}, OutOfTime, syscall.SIGKILL},
	} {
		outcome := ran(t, program, Run{Args: strings.Fields(c.args), Limits: c.limits})
		if outcome.Ending != c.want || outcome.Signal != c.signal || len(outcome.Stderr) > 0 {
			t.Errorf("%s: %+v", c.args, outcome)
		}
	}
}

func TestInteract(t *testing.T) {
	t.Parallel()
	solution, validator := probe(t, false), probe(t, false)
	for _, c := range []struct {
		solution, validator string
		want                Ending
		code                int
		validatorFirst      bool
	}{
		{"double", "ask 21", Returned, 42, false}, // each reads to the end of the other's output
		{"divide 0", "ask 21", Crashed, 43, false},
		{"sleep", "reject", Crashed, 43, true},
		{"print 100000000", "macro", TooMuchOutput, 0, true},
	} {
		limits := TestLimits(usualLimits)
		d, err := Interact(t.Context(),
			Side{solution, Run{Args: strings.Fields(c.solution), Limits: limits}},
			Side{validator, Run{Args: strings.Fields(c.validator), Limits: limits}},
			func(validator Outcome) bool { return validator.ExitCode == 43 })
		if err != nil {
			t.Fatal(err)
		}
		if d.Solution.Ending != c.want || d.Validator.ExitCode != c.code || d.ValidatorFirst != c.validatorFirst {
			t.Errorf("%s with %s: ending %d, code %d, validator first %t", c.solution, c.validator, d.Solution.Ending, d.Validator.ExitCode, d.ValidatorFirst)
		}
	}
}
