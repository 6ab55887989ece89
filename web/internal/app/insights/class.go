package insights

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
)

const maxFailingTests = 10

// Class is how students fare with a problem, by their submissions' current judgings and without judge errors.
type Class struct {
	Version      catalog.Version
	Code, ByHand Results
	Groups       []Group
	// Scattered counts the submissions in groups too small to be among the largest maxGroups.
	Scattered int
	// Unexplained counts wrong answers and crashes that have no counterexample.
	Unexplained  int
	FailingTests []FailingTest
	Hunt         *Hunt // the latest that the reader may see, if any
}

// Count is some submissions, and the students who made them.
type Count struct{ Submissions, Students int }

// Results counts one kind of submission.
type Results struct {
	Count
	Solvers  int
	Verdicts []VerdictCount // those that occur
}

// VerdictCount counts the submissions with one verdict.
type VerdictCount struct {
	Count
	Verdict judge.Verdict
}

// FailingTest counts the submissions that failed a test. Judging skips what cannot change a score, so others might have.
type FailingTest struct {
	Count
	ID      uuid.UUID
	Name    string           // a package's, or a unit test's
	Input   signatures.Input // nil if it is hidden from the reader, and for a unit test
	Visible bool
}

type attempt = store.ListClassWorkRow

// Class tells an instructor what students get wrong in a problem, in the work that the instructor may see.
func (s *Service) Class(ctx context.Context, actor access.Actor, slug string) (Class, error) {
	current, err := s.catalog.Overseen(ctx, actor, access.Read, slug)
	if err != nil {
		return Class{}, err
	}
	version, err := s.published(ctx, current)
	if err != nil {
		return Class{}, err
	}
	work, err := s.store.ListClassWork(ctx, store.ListClassWorkParams{Reader: actor.Reader(), ProblemID: version.ProblemID})
	if err != nil {
		return Class{}, err
	}
	code := where(work, func(a attempt) bool { return a.Kind == "code" })
	class := Class{Version: version, Code: results(code), ByHand: results(where(work, func(a attempt) bool { return a.Kind != "code" }))}
	if err := s.addGroups(ctx, &class, code); err != nil {
		return Class{}, err
	}
	if class.FailingTests, err = s.failingTests(ctx, version, code); err != nil {
		return Class{}, err
	}
	id, err := s.store.GetLatestHuntID(ctx, store.GetLatestHuntIDParams{ProblemID: version.ProblemID, OwnerID: actor.ID, OfAnyone: actor.Is(access.Admin)})
	if store.IsNotFound(err) || !version.Standing.Staff {
		return class, nil
	}
	if err != nil {
		return Class{}, err
	}
	hunt, err := s.loadHunt(ctx, reader{actor, current}, id)
	class.Hunt = &hunt
	return class, err
}

func where(work []attempt, keep func(attempt) bool) []attempt {
	return slices.DeleteFunc(slices.Clone(work), func(a attempt) bool { return !keep(a) })
}

func (s *Service) failingTests(ctx context.Context, version catalog.Version, code []attempt) ([]FailingTest, error) {
	failed := where(code, func(a attempt) bool { return !accepted(a) })
	rows, err := s.store.ListFailingTests(ctx, store.ListFailingTestsParams{
		ProblemID: version.ProblemID, Version: version.Number, RowLimit: maxFailingTests,
		JudgingIds: paging.Map(failed, func(a attempt) uuid.UUID { return a.JudgingID }),
	})
	tests := make([]FailingTest, len(rows))
	for i, row := range rows {
		tests[i] = FailingTest{Count: Count{row.Submissions, row.Students}, ID: row.ID, Visible: row.Visible}
		if version.Traits().FindsTests { // whose names everybody sees, and whose inputs say no more
			tests[i].Name = row.Name
			continue
		}
		if !row.Visible && !version.Standing.Staff {
			continue
		}
		tests[i].Name = row.Name
		if tests[i].Input, err = version.Signature.DecodeInput(row.Input); err != nil {
			return nil, err
		}
	}
	return tests, err
}

func accepted(a attempt) bool { return judge.Verdict(a.Verdict) == judge.Accepted }

func students(work []attempt) map[string]bool {
	names := map[string]bool{}
	for _, a := range work {
		names[a.Username] = true
	}
	return names
}

func count(work []attempt) Count { return Count{len(work), len(students(work))} }

func results(work []attempt) Results {
	r := Results{Count: count(work), Solvers: count(where(work, accepted)).Students}
	for _, verdict := range judge.Verdicts() {
		if with := where(work, func(a attempt) bool { return judge.Verdict(a.Verdict) == verdict }); len(with) > 0 {
			r.Verdicts = append(r.Verdicts, VerdictCount{count(with), verdict})
		}
	}
	return r
}
