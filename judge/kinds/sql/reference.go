package sql

import (
	"bytes"
	"context"
	"math/rand/v2"
	"strings"

	"gavel/judge"
	driver "gavel/judge/languages/sql"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

func (k *kind) ReferenceID() string {
	if reference, ok := k.problem.Reference(); ok {
		return k.problem.HashReference(reference, k.problem.SQL)
	}
	return ""
}

// reference returns the reference in its own box. Finding ties runs it up to ten times, which its limits allow for.
func (k *kind) reference(ctx context.Context) (*program, error) {
	source, ok := k.problem.Reference()
	if !ok {
		return nil, judge.NoReference()
	}
	limits := k.problem.AuthorLimits()
	built, err := judge.Keep(k.problem, judge.ReferenceRole, judge.ReferenceRole, func() (judge.Program, error) {
		roomier := limits
		roomier.TimeMS, roomier.MemoryMB = 10*limits.TimeMS, 2*limits.MemoryMB
		return k.Build(ctx, source, roomier)
	})
	if err != nil {
		return nil, err
	}
	p := built.(*program)
	p.request.TimeMS = limits.TimeMS
	return p, nil
}

func (k *kind) Solve(ctx context.Context, test judge.Test) (signatures.Value, error) {
	reference, err := k.reference(ctx)
	if err != nil {
		return nil, err
	}
	value, outcome, err := reference.answer(ctx, driver.Solve, test)
	if err == nil && outcome.Verdict != judge.Accepted {
		err = judge.AuthorFailure(judge.ReferenceRole, k.problem.NameTest(test), outcome)
	}
	return value, err
}

func (k *kind) Accepts(ctx context.Context, test judge.Test, answer signatures.Value) (bool, error) {
	expected, err := k.read(ctx, test.Expected)
	if err != nil {
		return false, err
	}
	given, err := k.read(ctx, answer)
	return k.Same(expected, given), err
}

// Precheck is sure unless an answer is large enough to be a file.
func (k *kind) Precheck(expected, answer signatures.Value) (right, sure bool) {
	want, isShort := expected.(string)
	got, alsoShort := answer.(string)
	if expected == answer || !isShort || !alsoShort {
		return expected == answer, expected == answer
	}
	return k.compare(sqlite.Parse(want), sqlite.Parse(got)) == nil, true
}

func (k *kind) Same(a, b signatures.Value) bool {
	same, _ := k.Precheck(a, b)
	return same
}

// CanGenerate always holds, since data follows from the schema.
func (*kind) CanGenerate() bool { return true }

// fresh asks the reference's driver for data. It gives only such on which the reference's answer is determined.
func (k *kind) fresh(ctx context.Context, action driver.Action, data string, fill func(*driver.Request)) (driver.Reply, error) {
	// Fresh data is small, so a reference that needs longer on it does not end.
	const trialMS, mostSamples = 1000, 5
	reference, err := k.reference(ctx)
	if err != nil {
		return driver.Reply{}, err
	}
	request := reference.requestFor(action, data)
	request.TimeMS = trialMS
	for _, sample := range k.problem.Samples {
		if text, isShort := sample[0].(string); isShort && len(request.Samples) < mostSamples {
			request.Samples = append(request.Samples, text)
		}
	}
	fill(&request)
	reply, outcome, err := reference.ask(ctx, request)
	if err == nil && outcome.Verdict != judge.Accepted {
		err = &judge.AuthorError{Program: judge.GeneratorRole, Output: "no data that it made from the schema would do: " + judge.Excerpt(bytes.TrimSpace(outcome.Stderr))}
	}
	return reply, err
}

func (k *kind) Generate(ctx context.Context, r *rand.Rand, size signatures.Size, plain bool) (signatures.Input, error) {
	reply, err := k.fresh(ctx, driver.Generate, "", func(request *driver.Request) {
		request.Seed, request.Size, request.Plain = r.Uint32(), int(size), plain
	})
	if err != nil {
		return nil, err
	}
	return k.inputOf(ctx, reply.Data)
}

func (k *kind) inputOf(ctx context.Context, data string) (signatures.Input, error) {
	text, err := signatures.ReadText(ctx, k.problem.Files, strings.NewReader(data))
	return signatures.Input{text}, err
}

// Shrink removes rows, and then the NULLs that do not matter.
func (k *kind) Shrink(ctx context.Context, in signatures.Input, fails func(signatures.Input) (bool, error)) error {
	data, err := k.read(ctx, in[0])
	for skipped := 0; err == nil; {
		var reply driver.Reply
		if reply, err = k.fresh(ctx, driver.Shrink, data, func(request *driver.Request) { request.Skipped = skipped }); err != nil || reply.Skipped == 0 {
			return err
		}
		if in, err = k.inputOf(ctx, reply.Data); err != nil {
			return err
		}
		var failed bool
		skipped = reply.Skipped
		if failed, err = fails(in); failed {
			data, skipped = reply.Data, 0
		}
	}
	return err
}
