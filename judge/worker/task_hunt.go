package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/problems"
)

// The two tasks of a hunt. Each has a HuntRequest and a HuntResult.
const (
	HuntKind  = "hunt"  // looks for an input on which an accepted program fails
	CatchKind = "catch" // tells which of the given tests catch it
)

// HuntRequest is stored as JSON.
type HuntRequest struct {
	Code     problems.Code `json:"source"`
	Inputs   [][]byte      `json:"inputs,omitempty"` // for CatchKind
	Expected [][]byte      `json:"expected,omitempty"`
}

// HuntResult is stored as JSON.
type HuntResult struct {
	Counterexample counterexample.Counterexample `json:"counterexample,omitzero"` // of HuntKind
	Caught         []bool                        `json:"caught,omitempty"`        // of CatchKind, in step with Inputs
	// AuthorError says which of the author's programs failed, so that nothing was learnt.
	AuthorError string `json:"author_error,omitempty"`
}

func init() {
	taskKinds[HuntKind] = huntTask
	taskKinds[CatchKind] = huntTask
}

func huntTask(ctx context.Context, a *assignment) (any, error) {
	var request HuntRequest
	err := json.Unmarshal(a.Request, &request)
	if err != nil {
		return nil, fmt.Errorf("read the hunt: %w", err)
	}
	tests := make([]judge.Test, len(request.Inputs))
	for i, input := range request.Inputs {
		if tests[i], err = a.version.DecodeTest(input, request.Expected[i]); err != nil {
			return nil, err
		}
	}
	problem := a.machine.Load(a.version.Problem).WithSamples(a.version.Tests)
	defer problem.Close()
	suspect := counterexample.Suspect{Language: a.Language, Code: request.Code}
	var result HuntResult
	if a.Kind == CatchKind {
		result.Caught, err = counterexample.CaughtBy(ctx, problem, suspect, tests)
	} else {
		result.Counterexample, err = counterexample.Hunt(ctx, problem, suspect, freshRandom())
	}
	if failure, ok := errors.AsType[*judge.AuthorError](err); ok {
		return HuntResult{AuthorError: failure.Error()}, nil // Another attempt would not mend it.
	}
	return result, err
}
