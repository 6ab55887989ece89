package catalog

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// Publish starts the check of the latest version. If it passes, students get that version, whether or not anybody waits.
func (s *Service) Publish(ctx context.Context, actor access.Actor, slug string) (Publication, error) {
	definition, err := s.readyToCheck(ctx, actor, slug)
	if err != nil {
		return Publication{}, err
	}
	version, needed := definition.Version, checkLanguages(definition.Version)
	row := store.CreatePublicationParams{ID: store.NewID(), ProblemID: version.ProblemID, Version: version.Number}
	if actor.ID != uuid.Nil {
		row.AskedBy = &actor.ID
	}
	var start func(*store.Queries) error
	if report := obstacles(definition); report.Checks != nil || len(needed) == 0 {
		if report.Checks == nil {
			report, err = s.verifyHere(ctx, version)
		}
		start = func(q *store.Queries) error {
			result, err := json.Marshal(worker.VerifyResult{Sound: report.Sound(), Report: report})
			if err != nil {
				return err
			}
			return q.FinishPublication(ctx, store.FinishPublicationParams{ID: row.ID, Report: result})
		}
	} else {
		task := taskFor(actor, version, worker.VerifyKind, needed)
		row.ID, err = task.ID, s.requireLanguages(ctx, actor, needed)
		start = func(q *store.Queries) error {
			return q.EnqueueTask(ctx, task, store.Routing{Owner: actor.ID, Languages: needed})
		}
	}
	if err != nil {
		return Publication{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.CreatePublication(ctx, row); err != nil {
			return err
		}
		return start(q)
	})
	if err != nil {
		return Publication{}, err
	}
	return s.loadPublication(ctx, version, row.ID)
}

// readyToCheck gives unfit tests another try, since a worker may have been missing when they were set aside.
func (s *Service) readyToCheck(ctx context.Context, actor access.Actor, slug string) (Definition, error) {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return Definition{}, err
	}
	definition, err := s.describe(ctx, version)
	if err != nil || len(definition.Unfit) == 0 {
		return definition, err
	}
	if _, err := s.save(ctx, actor, version, version.Problem); err != nil {
		return Definition{}, err
	}
	return s.currentDefinition(ctx, actor, slug)
}

func checkLanguages(version Version) []string {
	needed := judge.LanguagesOf(version.Problem)
	for _, solution := range version.Solutions {
		needed = append(needed, solution.Language)
	}
	return slices.Compact(slices.Sorted(slices.Values(needed)))
}

// obstacles reports what blocks publishing before any program has run.
func obstacles(d Definition) (report judge.Report) {
	const maxListed = 5
	block := func(name, input, format string, args ...any) {
		report.Checks = append(report.Checks, judge.Check{Name: name, Level: judge.Failed, Input: input, Message: fmt.Sprintf(format, args...)})
	}
	if judge.ReferenceID(d.Problem) == "" {
		block("Reference", "", "There is none: add a solution that is expected to be accepted.")
	}
	if d.Tests+len(d.Unfit) == 0 {
		block("Tests", "", "There are none: generate, import or add some.")
	}
	advice := "Mend the problem, or drop the tests that no longer fit: "
	for i, test := range d.Unfit[:min(len(d.Unfit), maxListed)] {
		block(fmt.Sprintf("Unfit test %d of %d", i+1, len(d.Unfit)), fmt.Sprintf("%.1000s", test.Input), "%s%s", advice, test.Reason)
		advice = ""
	}
	return report
}

// verifyHere checks a problem that has no program but a built-in solver.
func (s *Service) verifyHere(ctx context.Context, version Version) (judge.Report, error) {
	tests, err := s.loadTests(ctx, version, store.ListTestsParams{WithHidden: true, RowLimit: math.MaxInt32})
	if err != nil {
		return judge.Report{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, solverBudget)
	defer cancel()
	examiner := (*judge.Machine)(nil).Examine(version.Problem)
	defer examiner.Close()
	return examiner.Verify(ctx, paging.Map(tests, func(t Test) judge.Test {
		return judge.Test{Input: t.Input, Expected: t.Expected, Visible: t.Visible, Group: t.Group}
	}), func(int, int) {})
}
