package function

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

// program is a compiled function: a solution, or one of the author's helpers.
type program struct {
	*languages.Program
	kind    *kind
	returns signatures.Type
}

func (k *kind) compile(ctx context.Context, source problems.Program, signature signatures.Signature, limits problems.Limits) (judge.Program, error) {
	installation, err := k.problem.Machine.Installation(ctx, source.Language)
	if err != nil {
		return nil, err
	}
	// An author's code is stored as it was saved.
	language, _ := judge.FindLanguage(source.Language) // it is installed
	code, err := language.CleanCode(source.Code)
	if err != nil {
		return nil, kit.Reject("Not compiled: %v.", err)
	}
	compiled, err := installation.Compile(ctx, kit.Request{Signature: signature, Files: code, Entry: source.Entry, Limits: limits})
	if err != nil {
		return nil, err
	}
	return &program{Program: compiled, kind: k, returns: signature.Returns}, nil
}

func (p *program) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	if test.Expected == nil {
		return judge.TestOutcome{}, errors.New("a test has no expected output")
	}
	value, outcome, err := p.Answer(ctx, test)
	if err != nil || outcome.Verdict != judge.Accepted {
		return outcome, err
	}
	right, err := p.kind.Accepts(ctx, test, value)
	if !right {
		outcome.Verdict = judge.WrongAnswer
	}
	return outcome, err
}

// Answer gives WrongAnswer to a value that is not of the right type.
func (p *program) Answer(ctx context.Context, test judge.Test) (signatures.Value, judge.TestOutcome, error) {
	call, err := p.Call(ctx, test.Input)
	if err != nil {
		return nil, judge.TestOutcome{}, err
	}
	outcome := judge.TestOutcome{
		TimeMS: int(call.CPU.Milliseconds()), MemoryKB: int(call.PeakMemoryBytes >> 10), Verdict: judge.VerdictOf(call.Ending),
	}
	var value signatures.Value
	if call.Ending == languages.Returned {
		if value, err = p.returns.Decode(call.Value); err == nil {
			call.Value = signatures.Encode(value)
		} else {
			outcome.Verdict = judge.WrongAnswer
			call.Explain(misfit(p.returns, call.Value, err))
		}
		outcome.Actual = call.Value
		if len(call.Value) > judge.KeptAnswerBytes {
			outcome.Actual = slices.Concat(call.Value[:judge.KeptAnswerBytes], []byte("…"))
		}
	}
	outcome.Stdout, outcome.Stderr = call.Stdout, call.Stderr
	return value, outcome, nil
}

func (p *program) Copy(ctx context.Context) (judge.Program, error) {
	twin, err := p.Twin(ctx)
	if err != nil {
		return nil, err
	}
	return &program{Program: twin, kind: p.kind, returns: p.returns}, nil
}

// misfit says why a returned value is not of its type. Students write no JSON, so they are not told of its syntax.
func misfit(returns signatures.Type, value []byte, err error) string {
	if !json.Valid(value) {
		return fmt.Sprintf("The function must return %s, not %.200s.", returns, value)
	}
	return fmt.Sprintf("The function must return %s: %v.", returns, err)
}
