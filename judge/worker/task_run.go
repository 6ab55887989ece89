package worker

import (
	"context"
	"encoding/json"
	"fmt"

	"gavel/judge"
)

// RunKind is the task that tries a program on given inputs. Its request is a RunRequest, its result a judge.Outcome.
const RunKind = "run"

// RunRequest is stored as JSON.
type RunRequest struct {
	Source   []byte   `json:"source"`
	Inputs   [][]byte `json:"inputs"`
	Expected [][]byte `json:"expected"` // in step with Inputs
}

func runTask(ctx context.Context, a *assignment) (any, error) {
	var request RunRequest
	if err := json.Unmarshal(a.Request, &request); err != nil {
		return nil, fmt.Errorf("read the run: %w", err)
	}
	task := judge.Task{Source: request.Source, RunAll: true}
	for i, input := range request.Inputs {
		test, err := a.version.DecodeTest(input, request.Expected[i])
		if err != nil {
			return nil, err
		}
		test.Visible = true
		task.Tests = append(task.Tests, test)
	}
	return a.judge(ctx, task)
}
