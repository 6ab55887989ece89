package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"gavel/judge"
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
		if a.version.Problem.Stdio != nil {
			test = a.version.asSample(test, task.Tests)
		}
		task.Tests = append(task.Tests, test)
	}
	outcome, err := a.judge(ctx, task)
	for i := range outcome.Tests {
		outcome.Tests[i].JudgeMessage = nil // Whoever asked for the run reads all of its result.
	}
	return outcome, err
}

// asSample returns the visible test with the same input, which has its own answer, arguments and files.
// Samples that differ only in those are taken in turn. Any other input has the first sample's arguments and files.
func (v *Version) asSample(test judge.Test, earlier []judge.Test) judge.Test {
	var samples, equal []judge.Test
	for _, sample := range v.Tests {
		if sample.Visible {
			samples = append(samples, sample)
		}
		if sample.Visible && sample.Input[0] == test.Input[0] {
			equal = append(equal, sample)
		}
	}
	for _, sample := range equal {
		if !slices.ContainsFunc(earlier, func(t judge.Test) bool { return t.Name == sample.Name && t.Input[0] == sample.Input[0] }) {
			return sample
		}
	}
	switch {
	case len(equal) > 0:
		return equal[0]
	case len(samples) > 0 && judge.HasSetups(v.Problem):
		test.Name, test.Group = samples[0].Name, samples[0].Group
	}
	return test
}
