package rejudges

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/problems"
	"gavel/store"
)

// searchAgain keeps the groups in Insights whole. Of the judgings that have become current, it
// queues a search for each failure that no earlier search of its submission still explains.
func searchAgain(ctx context.Context, q *store.Queries, r *Rejudge, judgings []uuid.UUID) error {
	rows, err := q.ListUnsearchedJudgings(ctx, judgings)
	if err != nil {
		return err
	}
	definitions := map[int]problems.Problem{}
	for _, row := range rows {
		for _, number := range []int{row.ProblemVersion, row.SearchedVersion} {
			if _, known := definitions[number]; !known && number > 0 {
				if definitions[number], err = definitionOf(ctx, q, r.ProblemID, number); err != nil {
					return err
				}
			}
		}
		problem := definitions[row.ProblemVersion]
		explained := row.SearchedVersion > 0 && counterexample.SearchesAlike(definitions[row.SearchedVersion], problem)
		if explained || !counterexample.WorthSearching(problem, judge.Verdict(row.Verdict)) {
			continue
		}
		if err := q.EnqueueSearch(ctx, store.Search{JudgingID: row.ID, Problem: problem, FailedTest: row.FailedTest, Rejudge: r.ID}); err != nil {
			return err
		}
	}
	return nil
}

// definitionOf reads within the transaction: the catalog would wait for a second connection while this one holds the problem's lock.
func definitionOf(ctx context.Context, q *store.Queries, problemID uuid.UUID, number int) (p problems.Problem, err error) {
	row, err := q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: problemID, Version: number})
	if err == nil {
		err = json.Unmarshal(row.Definition, &p)
	}
	return p, err
}
