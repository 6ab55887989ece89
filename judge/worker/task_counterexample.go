package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"gavel/judge"
)

// CounterexampleKind is the task that looks for the smallest input on which a program
// fails. Its request is a judge.Suspect, its result a CounterexampleResult.
const CounterexampleKind = "counterexample"

// CounterexampleResult is stored as JSON.
type CounterexampleResult struct {
	judge.Counterexample
	Fault string `json:"fault,omitempty"` // how a program of the author's failed, for staff
}

func init() { taskKinds[CounterexampleKind] = counterexampleTask }

func counterexampleTask(ctx context.Context, a *assignment) (any, error) {
	var suspect judge.Suspect
	if err := json.Unmarshal(a.Request, &suspect); err != nil {
		return nil, fmt.Errorf("read the search: %w", err)
	}
	// The examiner gets the problem without its tests, so it cannot give one away.
	examiner := a.machine.Examine(a.version.Problem)
	defer examiner.Close()
	found, err := examiner.Counterexample(ctx, suspect, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if fault, byAuthor := errors.AsType[*judge.AuthorError](err); byAuthor {
		return CounterexampleResult{Fault: fault.Error()}, nil
	}
	return CounterexampleResult{Counterexample: found}, err
}
