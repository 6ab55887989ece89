package worker

import (
	"context"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/filestore"
)

// machineWithFiles reads every job's large texts through the worker's cache.
type machineWithFiles struct {
	*judge.Machine
	files filestore.Store
}

func (m machineWithFiles) Judge(ctx context.Context, task judge.Task) (judge.Outcome, error) {
	task.Files = m.files
	return m.Machine.Judge(ctx, task)
}

func (m machineWithFiles) Load(problem problems.Problem) *judge.LoadedProblem {
	return m.Machine.Load(problem).WithFiles(m.files)
}
