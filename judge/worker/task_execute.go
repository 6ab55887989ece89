package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"gavel/judge/execute"
)

// ExecuteKind is the task that runs a program apart from any problem.
// Its request is an execute.Execution, its result an execute.Result.
const ExecuteKind = "execute"

// executor is a Machine that runs such programs.
type executor interface {
	Execute(ctx context.Context, execution execute.Execution) (execute.Result, error)
}

func (m machineWithFiles) Execute(ctx context.Context, execution execute.Execution) (execute.Result, error) {
	return execute.Run(ctx, m.Machine, execution)
}

func init() {
	taskKinds[ExecuteKind] = func(ctx context.Context, a *assignment) (any, error) {
		machine, ok := a.machine.(executor)
		if !ok {
			return nil, errors.New("this worker's machine runs no programs apart from problems")
		}
		var execution execute.Execution
		if err := json.Unmarshal(a.Request, &execution); err != nil {
			return nil, fmt.Errorf("read the execution: %w", err)
		}
		return machine.Execute(ctx, execution)
	}
}
