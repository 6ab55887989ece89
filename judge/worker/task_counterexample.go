package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/signatures"
)

// CounterexampleKind is the task that looks for the smallest input on which a program
// fails, and for a known mistake. It has a CounterexampleRequest and a CounterexampleResult.
const CounterexampleKind = "counterexample"

// CounterexampleRequest is stored as JSON.
type CounterexampleRequest struct {
	judge.Suspect
	Verdict    judge.Verdict `json:"verdict,omitempty"`
	FailedTest uuid.UUID     `json:"failed_test,omitzero"`
}

// CounterexampleResult is stored as JSON.
type CounterexampleResult struct {
	judge.Counterexample
	Fault string `json:"fault,omitempty"` // how a program of the author's failed, for staff
}

func init() { taskKinds[CounterexampleKind] = counterexampleTask }

func counterexampleTask(ctx context.Context, a *assignment) (any, error) {
	var request CounterexampleRequest
	if err := json.Unmarshal(a.Request, &request); err != nil {
		return nil, fmt.Errorf("read the search: %w", err)
	}
	suspect := request.Suspect
	suspect.Judging = judge.Judging{Verdict: request.Verdict, Tests: a.version.Tests}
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
	examiner := a.machine.Examine(a.version.Problem)
	defer examiner.Close()
	found, err := examiner.Counterexample(ctx, suspect, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if fault, byAuthor := errors.AsType[*judge.AuthorError](err); byAuthor {
		return CounterexampleResult{Counterexample: found, Fault: fault.Error()}, nil
	}
	return CounterexampleResult{Counterexample: found}, err
}
