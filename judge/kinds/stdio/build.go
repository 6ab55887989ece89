package stdio

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"gavel/judge"
	"gavel/judge/internal/spool"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// Defaults for what a package's Bounds leave out.
const (
	defaultOutputMB           = 8
	defaultValidationTimeMS   = 60_000
	defaultValidationMemoryMB = 1024
	// unansweredOutputMB bounds an output whose right size nobody knows yet.
	unansweredOutputMB = 256
)

// Build lays the problem's included files over the solution's.
func (k *kind) Build(ctx context.Context, solution problems.Program, base problems.Limits) (judge.Program, error) {
	l, known := judge.FindLanguage(solution.Language)
	if !known {
		return nil, fmt.Errorf("this machine does not judge %q", solution.Language)
	}
	stdio := k.problem.Stdio
	if most := stdio.Bounds.CodeKB; most > 0 && solution.Code.Size() > most<<10 {
		return nil, kit.Reject("Not compiled: the source is larger than this problem's limit of %d KiB.", most)
	}
	included, own := stdio.Include[l.ID]
	if !own {
		included = stdio.Include["default"]
	}
	// The problem's files look for a lone source under its usual name. A package may rely on its own names.
	savedAs := ""
	if len(included) > 0 && len(solution.Code) == 1 && solution.Name == "" && solution.Entry == "" {
		savedAs, solution.Code = solution.Code[0].Name, problems.OneSource(solution.Code[0].Data)
	}
	built, err := k.compile(ctx, l.ID, k.Limits(l, base), kit.Sources{
		Files: solution.Code, Included: included, Entry: solution.Entry,
		CompileTime: time.Duration(stdio.Bounds.CompileTimeMS) * time.Millisecond, CompileMemoryBytes: int64(stdio.Bounds.CompileMemoryMB) << 20,
	})
	switch {
	case err != nil && savedAs != "":
		return nil, kit.Reword(err, func(message []byte) []byte { return bytes.ReplaceAll(message, []byte(l.FileName()), []byte(savedAs)) })
	case err != nil:
		return nil, err
	case stdio.Interactive:
		return interactive{built, k}, nil
	}
	return batch{built, k}, nil
}

// helper returns a validator or the generator, compiling it the first time. Index tells those of one role apart.
func (k *kind) helper(ctx context.Context, role string, index int, source problems.Program) (*executable, error) {
	return judge.Keep(k.problem, fmt.Sprint(role, index), role, func() (*executable, error) {
		bounds := k.problem.Stdio.Bounds
		limits := problems.Limits{
			TimeMS: cmp.Or(bounds.ValidationTimeMS, defaultValidationTimeMS), MemoryMB: cmp.Or(bounds.ValidationMemoryMB, defaultValidationMemoryMB),
		}
		if l, known := judge.FindLanguage(source.Language); known {
			limits.MemoryMB = l.Limits(limits).MemoryMB
		}
		// The bounds on compiling are for submissions.
		return k.compile(ctx, source.Language, limits, kit.Sources{Files: source.Code, Entry: source.Entry})
	})
}

// executable is a compiled program with its limits, and with all that its last run printed.
type executable struct {
	*languages.Executable
	limits sandbox.Limits
	output *spool.File
}

// compile takes the limits as they stand.
func (k *kind) compile(ctx context.Context, languageID string, limits problems.Limits, sources kit.Sources) (*executable, error) {
	built, err := k.problem.Machine.BuildExecutable(ctx, languageID, sources)
	if err != nil {
		return nil, err
	}
	bounds := languages.TestLimits(limits)
	bounds.KeepBytes = judge.KeptAnswerBytes
	return newExecutable(built, bounds)
}

func newExecutable(built *languages.Executable, limits sandbox.Limits) (*executable, error) {
	output, err := spool.New()
	if err != nil {
		built.Close()
		return nil, err
	}
	return &executable{Executable: built, limits: limits, output: output}, nil
}

// Close removes the box and the output.
func (e *executable) Close() {
	e.Executable.Close()
	_ = e.output.Close() // it has no name, and nothing reads it again
}

// runKeeping runs the program and keeps all that it prints, for printed.
func (e *executable) runKeeping(ctx context.Context, run languages.Run) (judge.TestOutcome, error) {
	if err := e.output.Reset(); err != nil {
		return judge.TestOutcome{}, err
	}
	if run.Stdout == nil {
		run.Stdout = io.Discard
	}
	run.Stdout = io.MultiWriter(e.output, run.Stdout)
	ran, err := e.Run(ctx, run)
	return outcomeOf(ran), err
}

func (e *executable) printed() io.Reader { return io.NewSectionReader(e.output, 0, 1<<62) }

// outcomeOf gives Accepted to a program that ended well, whatever it printed.
func outcomeOf(ran languages.Outcome) judge.TestOutcome {
	return judge.TestOutcome{
		Verdict: judge.VerdictOf(ran.Ending), TimeMS: int(ran.CPU.Milliseconds()), MemoryKB: int(ran.PeakMemoryBytes >> 10),
		Actual: ran.Stdout, Stderr: ran.Explained(),
	}
}
