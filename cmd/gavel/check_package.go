package main

import (
	"context"

	"gavel/judge"
	"gavel/problems/formats/icpc"
)

// onPackage judges the source on the package at the path that names the problem.
func (c checkCommand) onPackage() error {
	language, code, err := c.Source.read()
	if err != nil {
		return err
	}
	var task judge.Task
	var outcome judge.Outcome
	err = withPackage(c.Problem, icpc.Options{Encoding: c.Source.Encoding}, c.CacheDir, language.ID, func(ctx context.Context, p localPackage) error {
		p.progress.Stage("Completing the package")
		completion, err := p.loaded.Complete(ctx, p.tests)
		if err != nil {
			return err
		}
		task = judge.Task{Problem: p.Problem, Language: language.ID, Code: code, Tests: completion.Tests, Files: p.files}
		task.Problem.Limits.TimeMS = completion.TimeMS
		p.progress.Stage("Judging")
		outcome, err = p.machine.Judge(ctx, task)
		return err
	})
	if err != nil {
		return err
	}
	return conclude(localResult(task, outcome))
}
