package catalog

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gavel/judge"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/fault"
)

// solverBudget bounds the solver work of one request.
const solverBudget = 45 * time.Second

// solution holds the reference's answers to a list of inputs, encoded as they are stored.
type solution struct {
	reference       string
	inputs, outputs [][]byte
	fresh           []int // positions whose answers are not stored yet
}

// solve returns the reference's answers, computing only those that are not stored. It stores nothing.
func (s *Service) solve(ctx context.Context, problem problems.Problem, inputs []problems.Input) (solution, error) {
	reference, ok := judge.BuiltinReference(problem.Builtin)
	if !ok {
		return solution{}, fmt.Errorf("this Gavel has no built-in solver %q", problem.Builtin)
	}
	result := solution{reference: reference.ID(), outputs: make([][]byte, len(inputs))}
	for _, input := range inputs {
		result.inputs = append(result.inputs, problem.Signature.EncodeInput(input))
	}
	hashes := store.Hashes(result.inputs)
	rows, err := s.store.GetExpectedOutputs(ctx, store.GetExpectedOutputsParams{Reference: result.reference, InputHashes: hashes})
	if err != nil {
		return solution{}, err
	}
	known := make(map[string][]byte, len(inputs))
	for _, row := range rows {
		known[string(row.InputHash)] = row.Data
	}
	var unsolved []problems.Input
	for i, hash := range hashes {
		if _, ok := known[string(hash)]; !ok {
			known[string(hash)] = nil
			result.fresh, unsolved = append(result.fresh, i), append(unsolved, inputs[i])
		}
	}
	values, err := solveInBudget(ctx, reference, unsolved)
	if err != nil {
		return solution{}, err
	}
	for n, i := range result.fresh {
		known[string(hashes[i])] = problems.Encode(values[n])
	}
	for i, hash := range hashes {
		result.outputs[i] = known[string(hash)]
	}
	return result, nil
}

func solveInBudget(ctx context.Context, reference judge.Reference, inputs []problems.Input) ([]problems.Value, error) {
	if len(inputs) == 0 {
		return nil, nil
	}
	bounded, cancel := context.WithTimeout(ctx, solverBudget)
	defer cancel()
	values, err := reference.Solve(bounded, inputs)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return nil, fault.New(fault.TooLarge, "solving these %d inputs takes more than %s: send fewer at a time", len(inputs), solverBudget)
	}
	return values, err
}

// keep stores the fresh answers, and with them the blobs that tests refer to.
func (s *Service) keep(ctx context.Context, solved solution) error {
	if len(solved.fresh) == 0 {
		return nil
	}
	var inputs, outputs [][]byte
	for _, i := range solved.fresh {
		inputs, outputs = append(inputs, solved.inputs[i]), append(outputs, solved.outputs[i])
	}
	return s.store.KeepExpected(ctx, solved.reference, inputs, outputs)
}

// Expected returns the reference's answer to each input. Call it outside a transaction.
func (s *Service) Expected(ctx context.Context, version Version, inputs []problems.Input) ([]problems.Value, error) {
	solved, err := s.solve(ctx, version.Problem, inputs)
	if err != nil {
		return nil, err
	}
	if err := s.keep(ctx, solved); err != nil {
		return nil, err
	}
	return version.DecodeValues(solved.outputs)
}

// Explain returns why the answer to input is what it is, or nil if the problem cannot say.
func (s *Service) Explain(ctx context.Context, version Version, input problems.Input) (*problems.Explanation, error) {
	key := version.reference + string(store.Hash(version.Signature.EncodeInput(input)))
	if explanation, ok := s.explanations.Get(key); ok {
		return explanation, nil
	}
	explanation, err := judge.Explain(ctx, version.Problem, input)
	if err == nil {
		s.explanations.Add(key, explanation)
	}
	return explanation, err
}
