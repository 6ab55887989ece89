package catalog

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// MaxSamples is how many of the visible tests a statement shows.
const MaxSamples = 10

// Problem is a problem as a reader of its statement sees it.
type Problem struct {
	Version
	Samples      []Sample
	VisibleTests int
}

// Sample is a visible test. Only GetProblem sets Explanation.
type Sample struct {
	Test
	Explanation *problems.Explanation
}

// GetProblem returns a problem with its samples.
func (s *Service) GetProblem(ctx context.Context, actor access.Actor, slug string) (Problem, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return Problem{}, err
	}
	version, err := s.Current(ctx, actor, slug)
	if err != nil {
		return Problem{}, err
	}
	return s.explained(ctx, version)
}

// Assigned is GetProblem at a pinned version with the published wording, for a caller who has checked the actor's assignment.
func (s *Service) Assigned(ctx context.Context, actor access.Actor, problemID uuid.UUID, slug string, number int) (Problem, error) {
	version, err := s.VersionFor(ctx, actor, problemID, slug, number)
	if err != nil {
		return Problem{}, err
	}
	return s.explained(ctx, version)
}

func (s *Service) explained(ctx context.Context, version Version) (Problem, error) {
	problem, err := s.withSamples(ctx, version)
	if err != nil {
		return Problem{}, err
	}
	for i, sample := range problem.Samples {
		if problem.Samples[i].Explanation, err = s.Explain(ctx, version, sample.Input); err != nil {
			return Problem{}, err
		}
	}
	return problem, nil
}

// ListProblems returns the published problems that the actor may read, by slug.
func (s *Service) ListProblems(ctx context.Context, actor access.Actor, page paging.Request) (paging.Page[Problem], error) {
	var none paging.Page[Problem]
	after, pageErr := page.Key()
	if err := cmp.Or(actor.Require(access.Student, access.Read), pageErr); err != nil {
		return none, err
	}
	rows, rowsErr := s.store.ListProblemsFor(ctx, store.ListProblemsForParams{Reader: actor.Reader(), After: after, RowLimit: page.Rows()})
	exams, err := s.Exams(ctx, actor)
	if err := cmp.Or(rowsErr, err); err != nil {
		return none, err
	}
	items := make([]Problem, len(rows))
	for i, row := range rows {
		standing, err := s.standingOf(ctx, actor, store.GetProblemForRow(row))
		if err != nil {
			return none, err
		}
		version, err := s.versionAs(ctx, row.Problem, standing, standing.Published, exams[row.Problem.ID])
		if err != nil {
			return none, err
		}
		if items[i], err = s.withSamples(ctx, version); err != nil {
			return none, err
		}
	}
	return paging.Cut(page, items, func(p Problem) string { return p.Slug }), nil
}

func (s *Service) withSamples(ctx context.Context, version Version) (Problem, error) {
	if version.Traits().FindsTests { // whose visible files stand in for samples
		counts, err := s.store.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: version.Number})
		return Problem{Version: version, VisibleTests: counts.Visible}, err
	}
	tests, err := s.VisibleTests(ctx, version, MaxSamples)
	if err != nil {
		return Problem{}, err
	}
	problem := Problem{
		Version: version, VisibleTests: len(tests),
		Samples: paging.Map(tests, func(t Test) Sample { return Sample{Test: t} }),
	}
	if len(tests) < MaxSamples {
		return problem, nil
	}
	counts, err := s.store.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: version.Number})
	problem.VisibleTests = counts.Visible
	return problem, err
}

// Progress counts one user's submissions to a problem.
type Progress struct {
	Submissions, Accepted int
	Solved                bool // by accepted code, or by a random sheet that was all right
	Withheld              bool // there are further answers, whose marks an exam keeps back
}

// OwnProgress returns the actor's progress by problem ID.
func (s *Service) OwnProgress(ctx context.Context, actor access.Actor) (map[uuid.UUID]Progress, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	exams, err := s.Exams(ctx, actor)
	if err != nil {
		return nil, err
	}
	rows, err := s.store.GetUserProgress(ctx, store.GetUserProgressParams{UserID: actor.ID, Unmarked: slices.Collect(maps.Keys(exams))})
	progress := make(map[uuid.UUID]Progress, len(rows))
	for _, row := range rows {
		progress[row.ProblemID] = Progress{Submissions: row.Submissions, Accepted: row.Accepted, Solved: row.Solved, Withheld: row.Withheld}
	}
	return progress, err
}

// Statistics counts students' submissions to a problem. Solvers are the
// students with an accepted one.
type Statistics struct{ Submissions, Accepted, Students, Solvers int }

// PassRate is the share of submissions that were accepted, from 0 to 1.
func (s Statistics) PassRate() float64 {
	return float64(s.Accepted) / float64(max(s.Submissions, 1))
}

// Statistics tells an instructor how the problems with these IDs fare, in the work that they may see.
func (s *Service) Statistics(ctx context.Context, actor access.Actor, problemIDs ...uuid.UUID) (map[uuid.UUID]Statistics, error) {
	if err := actor.Require(access.Instructor, access.Read); err != nil {
		return nil, err
	}
	rows, err := s.store.GetProblemStatistics(ctx, store.GetProblemStatisticsParams{Reader: actor.Reader(), ProblemIds: problemIDs})
	statistics := make(map[uuid.UUID]Statistics, len(rows))
	for _, row := range rows {
		statistics[row.ProblemID] = Statistics{
			Submissions: row.Submissions, Accepted: row.Accepted, Students: row.Students, Solvers: row.Solvers,
		}
	}
	return statistics, err
}
