package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"gavel/judge"
	_ "gavel/judge/kinds" // registers them for every program that has a worker or talks to one
	"gavel/problems"
)

// RunKind is the task that tries a program on given inputs. Its request is a RunRequest, its result a judge.Outcome.
const RunKind = "run"

// RunRequest is stored as JSON.
type RunRequest struct {
	Code     problems.Code `json:"source"`
	Inputs   [][]byte      `json:"inputs"`
	Expected [][]byte      `json:"expected"` // in step with Inputs
}

func runTask(ctx context.Context, a *assignment) (any, error) {
	var request RunRequest
	if err := json.Unmarshal(a.Request, &request); err != nil {
		return nil, fmt.Errorf("read the run: %w", err)
	}
	task := judge.Task{Code: request.Code, RunAll: true}
	for i, input := range request.Inputs {
		test, err := a.version.DecodeTest(input, request.Expected[i])
		if err != nil {
			return nil, err
		}
		test.Visible = true
		if provider, ok := judge.KindOf(a.version.Problem).(judge.SetupProvider); ok {
			test = provider.AsSample(test, a.version.Tests, task.Tests)
		}
		test.InRun = true
		if i := slices.IndexFunc(a.version.Tests, func(t judge.Test) bool { return t.Points != nil && t.Input[0] == test.Input[0] }); i >= 0 {
			test.Name, test.Points = a.version.Tests[i].Name, a.version.Tests[i].Points
		}
		task.Tests = append(task.Tests, test)
	}
	outcome, err := a.judge(ctx, task)
	for i, test := range outcome.Tests {
		outcome.Tests[i].Reported = labelOf(test, task.Tests)
		outcome.Tests[i].Sample = task.Tests[test.Index].Name
		outcome.Tests[i].JudgeMessage = nil // Whoever asked for the run reads all of its result.
	}
	return outcome, err
}
