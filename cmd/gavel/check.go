package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"gavel/cmd/internal/report"
	"gavel/judge"
	"gavel/problems/builtin"
)

type checkCommand struct {
	Problem  string      `arg:"" help:"The path of a problem package or an assignment, or one of: ${problems}."`
	Source   sourceFlags `embed:""`
	CacheDir string      `placeholder:"DIR" help:"Folder for the toolchains' caches (in the user's cache folder)."`

	Added languageDirFlag `embed:""`
}

func (checkCommand) Help() string {
	return "The program runs in the sandbox, on the package's tests or those that ship with Gavel. The exit status is 0 only if it is accepted."
}

func (c checkCommand) Run() error {
	definition, ok := builtin.Find(c.Problem)
	if !ok {
		if _, err := os.Stat(c.Problem); err == nil {
			return c.onPackage()
		}
		return fmt.Errorf("there is no built-in problem %q: choose from %s", c.Problem, problemSlugs())
	}
	language, code, err := c.Source.read()
	if err != nil {
		return err
	}
	task := judge.Task{Problem: definition.Problem, Language: language.ID, Code: code}
	ctx, stop := untilInterrupted()
	defer stop()
	outcome, err := c.judge(ctx, language, definition, &task)
	if ctx.Err() != nil {
		return errInterrupted
	}
	if err != nil {
		return errors.New(report.Safe(err.Error())) // it may quote a compiler
	}
	return conclude(localResult(task, outcome))
}

// judge fills in the task's tests while the language is being prepared.
func (c checkCommand) judge(ctx context.Context, language judge.Language, definition *builtin.Definition, task *judge.Task) (_ judge.Outcome, err error) {
	progress := report.NewProgress(os.Stderr)
	defer progress.Clear()
	machine, err := judge.OpenMachine(ctx, judge.MachineConfig{
		CacheDir: c.CacheDir, Languages: []string{language.ID}, Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return judge.Outcome{}, err
	}
	defer func() { err = errors.Join(err, machine.Close()) }()

	progress.Stage("Preparing %s", language.Name)
	for _, test := range definition.Tests {
		task.Tests = append(task.Tests, judge.Test{Input: test.Input, Expected: definition.Solve(test.Input), Visible: test.Visible})
	}
	if err := machine.WaitPrepared(ctx); err != nil {
		return judge.Outcome{}, err
	}
	progress.Stage("Compiling")
	done := 0
	task.Progress = func(judge.TestOutcome) {
		done++
		progress.Tests(done, len(task.Tests))
	}
	return machine.Judge(ctx, *task)
}

// localResult shows hidden tests too: the user has them, in the package or in Gavel itself.
func localResult(task judge.Task, outcome judge.Outcome) report.Result {
	result := report.Result{
		Verdict: outcome.Verdict, Score: outcome.Score, Passed: outcome.Passed, Total: outcome.Total,
		TimeMS: outcome.TimeMS, MemoryKB: outcome.MemoryKB, CompileOutput: string(outcome.CompileOutput),
	}
	kind := judge.KindOf(task.Problem)
	for _, ran := range outcome.Tests {
		test := task.Tests[ran.Index]
		text := kind.Describe(test, ran)
		shown := report.Test{
			Verdict: ran.Verdict, Input: text.Input, Expected: text.Expected, Actual: text.Returned, Stdout: text.Stdout, Stderr: text.Stderr,
		}
		if ran.Earned != nil {
			shown.Name, shown.Points, shown.Earned = test.Name, new(test.Worth()), *ran.Earned
			shown.Failure, shown.Stderr = ran.Failure, string(ran.Stderr)
		}
		if ran.Reported != nil {
			shown.Name, shown.Points = ran.Reported.Name, &ran.Reported.Points
		}
		result.Tests = append(result.Tests, shown)
	}
	return result
}
