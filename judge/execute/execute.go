// Package execute runs a program on one input, apart from any problem, as Judge0 does.
package execute

import (
	"bytes"
	"context"
	"time"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/sandbox"
)

// Execution is a program to run on one input, apart from any problem. Its JSON form is stored.
type Execution struct {
	// Language is an ID, or problems.Scripted for an Archive with the script "run" and perhaps "compile".
	Language string `json:"language"`
	Source   []byte `json:"source"`
	// SourceName is the name of its file; empty for the language's usual one.
	SourceName string `json:"source_name"`
	// Standard is the version of the language, as its compiler names it; empty for the one that problems use.
	Standard string `json:"standard,omitempty"`
	// Archive is a zip of files to put beside the source.
	Archive []byte `json:"archive"`
	// CompilerOptions and Arguments are split as a shell would, but nothing is expanded.
	CompilerOptions string `json:"compiler_options"`
	Arguments       string `json:"arguments"`
	Stdin           []byte `json:"stdin"`
	// Expected is compared with the output, unless it is nil.
	Expected    []byte `json:"expected"`
	MergeStderr bool   `json:"merge_stderr"`
	Limits
}

// Limits bound an Execution.
type Limits struct {
	CPUSeconds   float64 `json:"cpu_seconds"`
	ExtraSeconds float64 `json:"extra_seconds"` // for which a program that is out of time may run on
	WallSeconds  float64 `json:"wall_seconds"`
	MemoryKB     int     `json:"memory_kb"` // beside what the language's runtime needs
	StackKB      int     `json:"stack_kb"`
	FileKB       int     `json:"file_kb"` // of each file, and of the output
	Processes    int     `json:"processes"`
	Runs         int     `json:"runs"` // they stop at the first that is not accepted
}

// Result tells of the last run, with the times and memory averaged over all. Its JSON form is stored.
type Result struct {
	Verdict       judge.Verdict `json:"verdict"`
	CompileOutput []byte        `json:"compile_output,omitempty"`
	Stdout        []byte        `json:"stdout,omitempty"`
	Stderr        []byte        `json:"stderr,omitempty"`
	CPU           time.Duration `json:"cpu"`
	Wall          time.Duration `json:"wall"`
	MemoryKB      int           `json:"memory_kb"`
	ExitCode      int           `json:"exit_code"` // 0 if a signal ended it
	Signal        int           `json:"signal"`
	OutOfWallTime bool          `json:"out_of_wall_time,omitempty"`
}

// Run compiles and runs a program. An error is the judge's fault, or an Execution that fails its Check.
func Run(ctx context.Context, m *judge.Machine, e Execution) (Result, error) {
	arguments, err := splitWords(e.Arguments)
	if err != nil {
		return Result{}, err
	}
	defer m.Occupy()()
	program, runtimeMB, err := e.build(ctx, m)
	if output, rejected := languages.Rejected(err); rejected {
		return Result{Verdict: judge.CompileError, CompileOutput: output}, nil
	}
	if err != nil {
		return Result{}, err
	}
	defer program.Close()

	result, runs := Result{Verdict: judge.Accepted, CompileOutput: program.Warnings}, 0
	for ; runs < max(e.Runs, 1) && result.Verdict == judge.Accepted; runs++ {
		outcome, err := program.Run(ctx, languages.Run{
			Args: arguments, Stdin: bytes.NewReader(e.Stdin), MergeStderr: e.MergeStderr, Limits: e.sandboxLimits(runtimeMB),
		})
		if err != nil {
			return Result{}, err
		}
		result.Verdict, result.Stdout, result.Stderr = e.verdict(outcome.Result), outcome.Stdout, outcome.Stderr
		result.ExitCode, result.Signal = max(outcome.ExitCode, 0), int(outcome.Signal)
		result.OutOfWallTime = outcome.Exceeded == sandbox.WallLimit
		result.CPU, result.Wall = result.CPU+outcome.CPU, result.Wall+outcome.Wall
		result.MemoryKB += int(outcome.PeakMemoryBytes >> 10)
	}
	result.CPU, result.Wall, result.MemoryKB = result.CPU/time.Duration(runs), result.Wall/time.Duration(runs), result.MemoryKB/runs
	return result, nil
}

func (l Limits) sandboxLimits(runtimeMB int) sandbox.Limits {
	// The sandbox takes zero for its own, larger default.
	duration := func(seconds float64) time.Duration {
		return max(time.Duration(seconds*float64(time.Second)), time.Millisecond)
	}
	return sandbox.Limits{
		CPU: duration(l.CPUSeconds + l.ExtraSeconds), Wall: duration(l.WallSeconds),
		MemoryBytes: int64(l.MemoryKB)<<10 + int64(runtimeMB)<<20, StackBytes: int64(l.StackKB) << 10,
		OutputBytes: int64(l.FileKB) << 10, KeepBytes: l.FileKB << 10, FileBytes: int64(l.FileKB) << 10, Processes: l.Processes,
	}
}

func (e Execution) verdict(run sandbox.Result) judge.Verdict {
	switch {
	case run.Exceeded == sandbox.CPULimit || run.Exceeded == sandbox.WallLimit || run.CPU.Seconds() > e.CPUSeconds:
		return judge.TimeLimitExceeded
	case run.Exceeded == sandbox.MemoryLimit:
		return judge.MemoryLimitExceeded
	case run.Exceeded == sandbox.OutputLimit:
		return judge.OutputLimitExceeded
	case run.ExitCode != 0 || run.Signal != 0:
		return judge.RuntimeError
	case e.Expected != nil && !bytes.Equal(trimLineEnds(e.Expected), trimLineEnds(run.Stdout)):
		return judge.WrongAnswer
	}
	return judge.Accepted
}

// trimLineEnds drops white space from the end of each line and of the text. Judge0 counts NUL as such.
func trimLineEnds(text []byte) []byte {
	const space = "\x00\t\n\v\f\r "
	trimmed := make([]byte, 0, len(text)+1)
	for line := range bytes.Lines(text) {
		trimmed = append(append(trimmed, bytes.TrimRight(line, space)...), '\n')
	}
	return bytes.TrimRight(trimmed, space)
}
