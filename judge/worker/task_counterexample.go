package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/problems/signatures"
)

// CounterexampleKind is the task that looks for the smallest input on which a program
// fails, and for a known mistake. It has a CounterexampleRequest and a CounterexampleResult.
const CounterexampleKind = "counterexample"

// CounterexampleRequest is stored as JSON.
type CounterexampleRequest struct {
	counterexample.Suspect
	Verdict    judge.Verdict `json:"verdict,omitempty"`
	FailedTest uuid.UUID     `json:"failed_test,omitzero"`
}

// CounterexampleResult is stored as JSON.
type CounterexampleResult struct {
	counterexample.Counterexample
	Fault string `json:"fault,omitempty"` // how a program of the author's failed, for staff
}

func init() { taskKinds[CounterexampleKind] = counterexampleTask }

func counterexampleTask(ctx context.Context, a *assignment) (any, error) {
	var request CounterexampleRequest
	if err := json.Unmarshal(a.Request, &request); err != nil {
		return nil, fmt.Errorf("read the search: %w", err)
	}
	suspect := request.Suspect
	suspect.Judging = counterexample.Judging{Verdict: request.Verdict, Tests: a.version.Tests}
	suspect.Judging.IsHidden = func(ctx context.Context, in signatures.Input) (hidden bool, err error) {
		err = persist(ctx, func(ctx context.Context) (err error) {
			hidden, err = a.version.IsHidden(ctx, in)
			return err
		})
		return hidden, err
	}
	if i := slices.Index(a.version.TestIDs, request.FailedTest); i >= 0 {
		suspect.Judging.Failed = &a.version.Tests[i]
	}
	problem := a.machine.Load(a.version.Problem).WithSamples(a.version.Tests)
	defer problem.Close()
	found, err := counterexample.Find(ctx, problem, suspect, freshRandom())
	if fault, byAuthor := errors.AsType[*judge.AuthorError](err); byAuthor {
		return CounterexampleResult{Counterexample: found, Fault: fault.Error()}, nil
	}
	return CounterexampleResult{Counterexample: found}, err
}
