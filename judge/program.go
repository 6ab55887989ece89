package judge

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

// keptValueBytes is how much of a returned value an outcome holds.
const keptValueBytes = 16 << 10

var verdictOf = map[languages.Ending]Verdict{
	languages.Returned: Accepted, languages.Crashed: RuntimeError, languages.OutOfTime: TimeLimitExceeded,
	languages.OutOfMemory: MemoryLimitExceeded, languages.TooMuchOutput: OutputLimitExceeded,
}

// program is a compiled solution of a problem.
type program struct {
	*languages.Program
	problem problems.Problem
}

// compile builds a source. For one that does not compile it returns the
// compiler's message and no program. An error is the judge's own.
func (m *Machine) compile(ctx context.Context, problem problems.Problem, languageID string, source []byte) (*program, []byte, error) {
	source, err := CleanSource(source)
	if err != nil {
		return nil, fmt.Appendf(nil, "Not compiled: %v.\n", err), nil
	}
	installation, err := m.installation(ctx, languageID)
	if err != nil {
		return nil, nil, err
	}
	compiled, err := installation.Compile(ctx, kit.Request{Signature: problem.Signature, Source: source, Limits: problem.Limits})
	if message, rejected := languages.Rejected(err); rejected {
		return nil, message, nil
	}
	if err != nil {
		return nil, nil, err
	}
	return &program{Program: compiled, problem: problem}, nil, nil
}

func (p *program) twin(ctx context.Context) (runnable, error) {
	twin, err := p.Twin(ctx)
	if err != nil {
		return nil, err
	}
	return &program{Program: twin, problem: p.problem}, nil
}

// call runs the function on an input. The verdict is Accepted if it returned a
// value of the right type within the limits: whether that is the right one is for the caller.
func (p *program) call(ctx context.Context, input signatures.Input) (signatures.Value, TestOutcome, error) {
	call, err := p.Call(ctx, input)
	if err != nil {
		return nil, TestOutcome{}, err
	}
	outcome := TestOutcome{
		TimeMS: int(call.CPU.Milliseconds()), MemoryKB: int(call.PeakMemoryBytes >> 10),
		Verdict: verdictOf[call.Ending],
	}
	var value signatures.Value
	if call.Ending == languages.Returned {
		returns := p.problem.Signature.Returns
		if value, err = returns.Decode(call.Value); err == nil {
			call.Value = signatures.Encode(value)
		} else {
			outcome.Verdict = WrongAnswer
			call.Explain(misfit(returns, call.Value, err))
		}
		outcome.Actual = call.Value
		if len(call.Value) > keptValueBytes {
			outcome.Actual = slices.Concat(call.Value[:keptValueBytes], []byte("…"))
		}
	}
	outcome.Stdout, outcome.Stderr = call.Stdout, call.Stderr
	return value, outcome, nil
}

// misfit says why a returned value is not of its type. Students write no JSON, so they are not told of its syntax.
func misfit(returns signatures.Type, value []byte, err error) string {
	if !json.Valid(value) {
		return fmt.Sprintf("The function must return %s, not %.200s.", returns, value)
	}
	return fmt.Sprintf("The function must return %s: %v.", returns, err)
}
