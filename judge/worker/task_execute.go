package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"gavel/judge"
)

// ExecuteKind is the task that runs a program apart from any problem.
// Its request is a judge.Execution, its result a judge.ExecutionResult.
const ExecuteKind = "execute"

// executor is a Machine that runs such programs.
type executor interface {
	Execute(ctx context.Context, execution judge.Execution) (judge.ExecutionResult, error)
}

func init() {
	taskKinds[ExecuteKind] = func(ctx context.Context, a *assignment) (any, error) {
		machine, ok := a.machine.(executor)
		if !ok {
			return nil, errors.New("this worker's machine runs no programs apart from problems")
		}
		var execution judge.Execution
		if err := json.Unmarshal(a.Request, &execution); err != nil {
			return nil, fmt.Errorf("read the execution: %w", err)
		}
		return machine.Execute(ctx, execution)
	}
}
