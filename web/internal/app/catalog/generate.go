package catalog

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Limits on the number of tests generated at once.
const (
	DefaultGenerated = 20
	maxGenerated     = 500
)

// GenerateTests adds tests drawn from the constraints, in one new version. It gives fewer than
// count if there are no more inputs. If the problem has no samples, a few small ones become visible.
func (s *Service) GenerateTests(ctx context.Context, actor access.Actor, slug string, count int) (Imported, error) {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return Imported{}, err
	}
	if err := version.RequireGenerator("generated tests"); err != nil {
		return Imported{}, err
	}
	if count < 1 || count > maxGenerated {
		return Imported{}, fault.Field("count", "count must be between 1 and %d", maxGenerated)
	}
	have, err := s.store.ListTests(ctx, store.ListTestsParams{ProblemID: version.ProblemID, Version: version.Number, WithHidden: true, RowLimit: math.MaxInt32})
	if err != nil {
		return Imported{}, err
	}
	inputs, drawn, err := s.generate(ctx, actor, version, worker.ReferenceRequest{
		Action: worker.GenerateTests, Count: count, Inputs: paging.Map(have, func(r testRow) []byte { return r.Input }),
	})
	if err != nil {
		return Imported{}, err
	}
	rows := paging.Map(inputs, func(input signatures.Input) testfile.Row { return testfile.Row{Input: input} })
	if !version.Interactive() && !slices.ContainsFunc(have, func(r testRow) bool { return r.Visible }) {
		for _, i := range pickSamples(drawn) {
			rows[i].Visible = new(true)
		}
	}
	added, err := s.addRows(ctx, actor, version, rows, placement{}, false)
	return importedOf(version, added), err
}

// DrawSheet returns random inputs that can be solved by hand.
func (s *Service) DrawSheet(ctx context.Context, actor access.Actor, version Version, count int) ([]signatures.Input, error) {
	if err := version.RefuseByHand(); err != nil {
		return nil, err
	}
	inputs, _, err := s.generate(ctx, actor, version, worker.ReferenceRequest{Action: worker.GenerateSheet, Count: count})
	return inputs, err
}

// generate keeps the answers to what it drew, so that the reference does not run again.
func (s *Service) generate(ctx context.Context, actor access.Actor, version Version, request worker.ReferenceRequest) ([]signatures.Input, worker.ReferenceResult, error) {
	drawn, err := s.askReference(ctx, actor, version, request)
	if err == nil {
		err = s.store.KeepExpected(ctx, judge.ReferenceID(version.Problem), drawn.Inputs, drawn.Outputs)
	}
	if err != nil {
		return nil, drawn, err
	}
	inputs, err := version.DecodeInputs(drawn.Inputs)
	return inputs, drawn, err
}

// pickSamples returns the positions of a few tests with different answers. The very
// shortest teach little, so it prefers the longest that can be taken in at a glance.
func pickSamples(drawn worker.ReferenceResult) []int {
	const most, glance = 3, 48
	distance := func(i int) int {
		length := len(drawn.Inputs[i]) + len(drawn.Outputs[i])
		if length > glance {
			return length
		}
		return glance - length
	}
	order := make([]int, (len(drawn.Inputs)+3)/4) // the first quarter can be solved by hand
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	var picked []int
	seen := map[string]bool{}
	for _, i := range order {
		if len(picked) == most || len(picked) > 0 && distance(i) > 4*glance {
			break
		}
		if answer := string(drawn.Outputs[i]); !seen[answer] {
			seen[answer], picked = true, append(picked, i)
		}
	}
	return picked
}
