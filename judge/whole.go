package judge

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"slices"
	"time"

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

// whole is a compiled program that reads standard input, in a box of its own.
type whole struct {
	*languages.Executable
	limits sandbox.Limits
	output *spool.File // what the last run printed
}

// Close removes the box and the output.
func (w *whole) Close() {
	w.Executable.Close()
	_ = w.output.Close() // it has no name, and nothing reads it again
}

// buildWhole is compile for a whole program. The limits are taken as they stand.
func (m *Machine) buildWhole(ctx context.Context, languageID string, sources kit.Sources, limits problems.Limits) (*whole, []byte, error) {
	executable, err := m.executable(ctx, languageID, sources)
	if message, rejected := languages.Rejected(err); rejected {
		return nil, message, nil
	}
	if err != nil {
		return nil, nil, err
	}
	w, err := newWhole(executable)
	if err == nil {
		w.setLimits(limits)
	}
	return w, nil, err
}

func newWhole(executable *languages.Executable) (*whole, error) {
	output, err := spool.New()
	if err != nil {
		executable.Close()
		return nil, err
	}
	return &whole{Executable: executable, output: output}, nil
}

func (w *whole) twin(ctx context.Context) (runnable, error) {
	executable, err := w.Twin(ctx)
	if err != nil {
		return nil, err
	}
	twin, err := newWhole(executable)
	if err != nil {
		return nil, err
	}
	twin.limits = w.limits
	return twin, nil
}

func (w *whole) setLimits(limits problems.Limits) {
	w.limits = languages.TestLimits(limits)
	w.limits.KeepBytes = keptValueBytes
}

func (m *Machine) executable(ctx context.Context, languageID string, sources kit.Sources) (*languages.Executable, error) {
	if languageID != problems.Scripted {
		installation, err := m.installation(ctx, languageID)
		if err != nil {
			return nil, err
		}
		return installation.CompileWhole(ctx, sources)
	}
	var tools []*languages.Installation
	for _, id := range scriptLanguages {
		// A script that needs a missing tool says so itself.
		if installation, err := m.installation(ctx, id); err == nil {
			tools = append(tools, installation)
		}
	}
	return languages.BuildScripts(ctx, m.sandbox, sources, tools...)
}

func sourcesOf(p problems.Program, bounds problems.Bounds) kit.Sources {
	sources := kit.Sources{
		Files: slices.Clone(p.Code), Entry: p.Entry,
		CompileTime: time.Duration(bounds.CompileTimeMS) * time.Millisecond, CompileMemoryBytes: int64(bounds.CompileMemoryMB) << 20,
	}
	return sources
}

// compileSolution builds a student's or an author's solution, with the files that the problem lays over it.
func (m *Machine) compileSolution(ctx context.Context, p problems.Problem, solution problems.Program) (*whole, []byte, error) {
	l, known := FindLanguage(solution.Language)
	if !known {
		return nil, nil, fmt.Errorf("this machine does not judge %q", solution.Language)
	}
	sources, size := sourcesOf(solution, p.Stdio.Bounds), 0
	for _, file := range sources.Files {
		size += len(file.Data)
	}
	if most := p.Stdio.Bounds.CodeKB; most > 0 && size > most<<10 {
		return nil, fmt.Appendf(nil, "Not compiled: the source is larger than this problem's limit of %d KiB.\n", most), nil
	}
	included, own := p.Stdio.Include[l.ID]
	if !own {
		included = p.Stdio.Include["default"]
	}
	for _, file := range included {
		sources.Files = slices.DeleteFunc(sources.Files, func(f problems.SourceFile) bool { return f.Name == file.Name })
		if slices.Contains(l.Extensions, path.Ext(file.Name)) {
			sources.Files = append(sources.Files, file)
		} else {
			sources.Extra = append(sources.Extra, file)
		}
	}
	if !solution.Code.Named() && len(sources.Files) > 1 && (l.ID == "python" || l.ID == "javascript") && !slices.ContainsFunc(included, isMainScript) {
		sources.Files[0].Name = "solution" + l.Extensions[0]
		sources.Entry = sources.Files[0].Name
	}
	return m.buildWhole(ctx, l.ID, sources, l.LimitsFor(p))
}

// isMainScript reports whether an included file is a driver, which starts in place of the solution.
func isMainScript(file problems.SourceFile) bool {
	return slices.Contains([]string{"__main__.py", "main.py", "main.js"}, file.Name)
}

// helper returns a validator or the generator, compiling it the first time. Index tells those of one role apart.
func (e *Examiner) helper(ctx context.Context, role string, index int, source problems.Program) (*whole, error) {
	bounds := e.problem.Stdio.Bounds
	compiled, err := e.keptProgram(fmt.Sprint(role, index), role, func() (runnable, []byte, error) {
		limits := problems.Limits{
			TimeMS: cmp.Or(bounds.ValidationTimeMS, defaultValidationTimeMS), MemoryMB: cmp.Or(bounds.ValidationMemoryMB, defaultValidationMemoryMB),
		}
		if l, known := FindLanguage(source.Language); known {
			limits.MemoryMB = l.Limits(limits).MemoryMB
		}
		// The bounds on compiling are for submissions.
		return asRunnable(e.machine.buildWhole(ctx, source.Language, sourcesOf(source, problems.Bounds{}), limits))
	})
	w, _ := compiled.(*whole)
	return w, err
}

// runKeeping runs the program and keeps all that it prints, for printed.
func (w *whole) runKeeping(ctx context.Context, run languages.Run) (languages.Outcome, error) {
	if err := w.output.Reset(); err != nil {
		return languages.Outcome{}, err
	}
	run.Stdout = w.output
	return w.Run(ctx, run)
}

func (w *whole) printed() io.Reader { return io.NewSectionReader(w.output, 0, 1<<62) }

// outcomeOf gives Accepted to a program that ended well, whatever it printed.
func outcomeOf(ran languages.Outcome) TestOutcome {
	return TestOutcome{
		Verdict: verdictOf[ran.Ending], TimeMS: int(ran.CPU.Milliseconds()), MemoryKB: int(ran.PeakMemoryBytes >> 10),
		Actual: ran.Stdout, Stderr: ran.Explained(),
	}
}
