package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
)

// ExamineKind is the task that asks an author's programs for answers, inputs or
// rulings. Its request is an ExamineRequest, its result an ExamineResult.
const ExamineKind = "examine"

// Action says what an ExamineRequest asks for.
type Action string

// The actions.
const (
	SolveAll      Action = "solve_all"  // the first fault ends it
	SolveEach     Action = "solve_each" // a fault costs only its input
	CheckAnswers  Action = "check_answers"
	GenerateTests Action = "generate_tests" // Inputs are those to avoid
	DrawSheet     Action = "draw_sheet"
)

// ExamineRequest is stored as JSON. It carries its problem, which may be an edit that is not yet a version.
type ExamineRequest struct {
	Action   Action           `json:"action"`
	Problem  problems.Problem `json:"problem"`
	Count    int              `json:"count,omitempty"`
	Inputs   [][]byte         `json:"inputs,omitempty"`
	Expected [][]byte         `json:"expected,omitempty"`
	Answers  [][]byte         `json:"answers,omitempty"`
}

// ExamineResult has either Fault, or the lists that its action gives, in step with each other.
type ExamineResult struct {
	Fault    *judge.AuthorError         `json:"fault,omitempty"`
	Inputs   [][]byte                   `json:"inputs,omitempty"`
	Outputs  [][]byte                   `json:"outputs,omitempty"`
	Faults   map[int]*judge.AuthorError `json:"faults,omitempty"` // by position
	Accepted []bool                     `json:"accepted,omitempty"`
}

func init() {
	taskKinds[ExamineKind] = func(ctx context.Context, a *assignment) (any, error) {
		var request ExamineRequest
		if err := json.Unmarshal(a.Request, &request); err != nil {
			return nil, fmt.Errorf("read the request: %w", err)
		}
		examiner := a.machine.Examine(request.Problem)
		defer examiner.Close()
		return request.Answer(ctx, examiner)
	}
}

// Answer carries the request out. An author's error is a result, since another attempt would meet it again.
func (r ExamineRequest) Answer(ctx context.Context, examiner *judge.Examiner) (ExamineResult, error) {
	result, err := r.answer(ctx, examiner)
	if fault, ok := errors.AsType[*judge.AuthorError](err); ok {
		return ExamineResult{Fault: fault}, nil
	}
	return result, err
}

func (r ExamineRequest) answer(ctx context.Context, examiner *judge.Examiner) (result ExamineResult, err error) {
	inputs := make([]signatures.Input, len(r.Inputs))
	for i, input := range r.Inputs {
		if inputs[i], err = r.Problem.Signature.DecodeInput(input); err != nil {
			return result, fmt.Errorf("read an input: %w", err)
		}
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var tests []judge.Test
	switch r.Action {
	case SolveAll, SolveEach:
		return r.solve(ctx, examiner, inputs)
	case CheckAnswers:
		return r.check(ctx, examiner, inputs)
	case GenerateTests:
		tests, err = examiner.GenerateTests(ctx, random, r.Count, inputs)
	case DrawSheet:
		tests, err = examiner.Sheet(ctx, random, r.Count)
	default:
		err = fmt.Errorf("this worker knows no action %q: upgrade it", r.Action)
	}
	for _, test := range tests {
		result.Inputs = append(result.Inputs, r.Problem.Signature.EncodeInput(test.Input))
		result.Outputs = append(result.Outputs, signatures.Encode(test.Expected))
	}
	return result, err
}

// maxFailures is how often a program may crash or hang before the remaining inputs are given up.
const maxFailures = 3

func (r ExamineRequest) solve(ctx context.Context, examiner *judge.Examiner, inputs []signatures.Input) (ExamineResult, error) {
	result := ExamineResult{Outputs: make([][]byte, len(inputs)), Faults: map[int]*judge.AuthorError{}}
	values, err := examiner.Solve(ctx, inputs)
	last, failed := errors.AsType[*judge.AuthorError](err)
	if !failed || r.Action == SolveAll {
		for i, value := range values {
			result.Outputs[i] = signatures.Encode(value)
		}
		return result, err
	}
	failures := 0
	for i := range inputs {
		if failures == maxFailures {
			result.Faults[i] = last
			continue
		}
		values, err := examiner.Solve(ctx, inputs[i:i+1])
		switch fault, failed := errors.AsType[*judge.AuthorError](err); {
		case failed:
			if result.Faults[i] = fault; fault.Verdict != "" {
				last, failures = fault, failures+1
			}
		case err != nil:
			return result, err
		default:
			result.Outputs[i] = signatures.Encode(values[0])
		}
	}
	return result, nil
}

func (r ExamineRequest) check(ctx context.Context, examiner *judge.Examiner, inputs []signatures.Input) (result ExamineResult, err error) {
	result.Accepted = make([]bool, len(inputs))
	for i, input := range inputs {
		expected, expectedErr := r.Problem.Signature.Returns.Decode(r.Expected[i])
		answer, answerErr := r.Problem.Signature.Returns.Decode(r.Answers[i])
		if err := cmp.Or(expectedErr, answerErr); err != nil {
			return result, fmt.Errorf("read an answer: %w", err)
		}
		if result.Accepted[i], err = examiner.Accepts(ctx, input, expected, answer); err != nil {
			return result, err
		}
	}
	return result, nil
}
