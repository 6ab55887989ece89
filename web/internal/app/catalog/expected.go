package catalog

import (
	"context"
	"slices"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// solution holds the reference's answers to a list of inputs, encoded as they are stored.
type solution struct {
	reference       string
	inputs, outputs [][]byte
	fresh           []int                // positions whose answers are not stored yet
	faults          []*judge.AuthorError // why an input has no output, where each was solved by itself
}

// solve returns the reference's answers, computing only those that are not stored. It stores nothing.
func (s *Service) solve(ctx context.Context, actor access.Actor, version Version, inputs []signatures.Input) (solution, error) {
	return s.solveAs(ctx, actor, version, worker.SolveAll, paging.Map(inputs, version.Signature.EncodeInput))
}

func (s *Service) solveAs(ctx context.Context, actor access.Actor, version Version, action worker.Action, inputs [][]byte) (solution, error) {
	result := solution{reference: judge.ReferenceID(version.Problem), inputs: inputs, outputs: make([][]byte, len(inputs)), faults: make([]*judge.AuthorError, len(inputs))}
	hashes := store.Hashes(result.inputs)
	rows, err := s.store.GetExpectedOutputs(ctx, store.GetExpectedOutputsParams{Reference: result.reference, InputHashes: hashes})
	if err != nil {
		return solution{}, err
	}
	known := make(map[string][]byte, len(inputs))
	for _, row := range rows {
		known[string(row.InputHash)] = row.Data
	}
	var unsolved [][]byte
	for i, hash := range hashes {
		if _, ok := known[string(hash)]; !ok {
			known[string(hash)] = nil
			result.fresh, unsolved = append(result.fresh, i), append(unsolved, inputs[i])
		}
	}
	faults := map[string]*judge.AuthorError{}
	if len(unsolved) > 0 {
		answers, err := s.askReference(ctx, actor, version, worker.ReferenceRequest{Action: action, Inputs: unsolved})
		if err != nil {
			return solution{}, err
		}
		for n, i := range result.fresh {
			known[string(hashes[i])], faults[string(hashes[i])] = answers.Outputs[n], answers.Faults[n]
		}
	}
	for i, hash := range hashes {
		result.outputs[i], result.faults[i] = known[string(hash)], faults[string(hash)]
	}
	result.fresh = slices.DeleteFunc(result.fresh, func(i int) bool { return result.faults[i] != nil })
	return result, nil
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
func (s *Service) Expected(ctx context.Context, actor access.Actor, version Version, inputs []signatures.Input) ([]signatures.Value, error) {
	solved, err := s.solve(ctx, actor, version, inputs)
	if err != nil {
		return nil, err
	}
	if err := s.keep(ctx, solved); err != nil {
		return nil, err
	}
	return version.DecodeValues(solved.outputs)
}

// Accepts says of each answer whether it is right, by the problem's comparison or its checker.
func (s *Service) Accepts(ctx context.Context, actor access.Actor, version Version, inputs []signatures.Input, expected, answers []signatures.Value) ([]bool, error) {
	right := make([]bool, len(answers))
	request := worker.ReferenceRequest{Action: worker.CheckAnswers}
	var asked []int
	for i, answer := range answers {
		var sure bool
		if right[i], sure = judge.Precheck(version.Problem, expected[i], answer); sure {
			continue
		}
		asked, request.Inputs = append(asked, i), append(request.Inputs, version.Signature.EncodeInput(inputs[i]))
		request.Expected, request.Answers = append(request.Expected, signatures.Encode(expected[i])), append(request.Answers, signatures.Encode(answer))
	}
	if asked == nil {
		return right, nil
	}
	result, err := s.askReference(ctx, actor, version, request)
	for n, accepted := range result.Accepted {
		right[asked[n]] = accepted
	}
	return right, err
}

// Explain returns why the answer to input is what it is, or nil if the problem cannot say or is in an exam.
func (s *Service) Explain(ctx context.Context, version Version, input signatures.Input) (*problems.Explanation, error) {
	if version.Exam != nil {
		return nil, nil
	}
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
