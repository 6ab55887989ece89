package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"math"

	"gavel/judge/worker"
	"gavel/problems/kinds"
	"gavel/problems/signatures"
	"gavel/store"
)

func (q *queue) Version(ctx context.Context, id worker.VersionID) (*worker.Version, error) {
	row, err := q.store.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: id.Problem, Version: id.Number})
	if err != nil {
		return nil, store.MarkOutage(err)
	}
	version := &worker.Version{}
	if err := json.Unmarshal(row.Definition, &version.Problem); err != nil {
		return nil, fmt.Errorf("read the problem: %w", err)
	}
	version.IsHidden = func(ctx context.Context, in signatures.Input) (bool, error) {
		hidden, err := q.store.IsHiddenInput(ctx, id, version.Problem.Signature.EncodeInput(in))
		return hidden, store.MarkOutage(err)
	}
	rows, err := q.store.ListTests(ctx, store.ListTestsParams{ProblemID: id.Problem, Version: id.Number, WithHidden: true, RowLimit: math.MaxInt32})
	if err != nil {
		return nil, store.MarkOutage(err)
	}
	hasPoints := kinds.TraitsOf(version.Problem).FindsTests
	for _, row := range rows {
		test, err := version.DecodeTest(row.Input, row.Expected)
		if err != nil {
			return nil, err
		}
		test.Name, test.Visible, test.Group = row.Name, row.Visible, row.GroupName
		if hasPoints {
			test.Points = &row.Points
		}
		version.Tests, version.TestIDs = append(version.Tests, test), append(version.TestIDs, row.ID)
		version.Bytes += len(row.Input) + len(row.Expected)
	}
	return version, nil
}
