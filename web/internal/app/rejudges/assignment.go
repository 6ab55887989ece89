package rejudges

import (
	"cmp"
	"context"
	"math"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

// StartAssignment rejudges all submissions to one problem of an assignment by the published version.
func (s *Service) StartAssignment(ctx context.Context, actor access.Actor, target submissions.Target, slug, reason string) (Rejudge, error) {
	entry, err := s.submissions.TaughtEntry(ctx, actor, access.Teach, target, slug)
	if err != nil {
		return Rejudge{}, err
	}
	number, err := s.catalog.PublishedFor(ctx, entry.Course.ID, slug)
	if err != nil {
		return Rejudge{}, err
	}
	if number == 0 {
		return Rejudge{}, fault.New(fault.Conflict, "a rejudge uses the published version, and %s has none: publish it first", slug)
	}
	selection := store.SubmissionFilter{Course: target.Course, Assignment: target.Assignment}
	return s.startIn(ctx, actor, entry, selection, number, reason)
}

func (s *Service) startPinned(ctx context.Context, actor access.Actor, submission submissions.Summary, reason string) (Rejudge, error) {
	target := submissions.Target{Course: submission.Course, Assignment: submission.Assignment}
	entry, err := s.submissions.TaughtEntry(ctx, actor, access.Teach, target, submission.Problem)
	if err != nil {
		return Rejudge{}, err
	}
	return s.startIn(ctx, actor, entry, store.SubmissionFilter{ID: submission.ID}, entry.Problem.Version, reason)
}

func (s *Service) startIn(ctx context.Context, actor access.Actor, entry submissions.Entry, selection store.SubmissionFilter, number int, reason string) (Rejudge, error) {
	version, err := s.catalog.Version(ctx, entry.Problem.ProblemID, entry.Problem.Slug, number)
	if err != nil {
		return Rejudge{}, err
	}
	return s.start(ctx, actor, selection, &entry.Assignment.ID, version, reason)
}

// ListAssignment returns the rejudges of one problem of an assignment, newest first.
func (s *Service) ListAssignment(ctx context.Context, actor access.Actor, target submissions.Target, slug string, page paging.Request) (paging.Page[Rejudge], error) {
	before, pageErr := page.ID()
	entry, err := s.submissions.TaughtEntry(ctx, actor, access.Read, target, slug)
	if err = cmp.Or(err, pageErr); err != nil {
		return paging.Page[Rejudge]{}, err
	}
	rows, err := s.store.ListAssignmentRejudges(ctx, store.ListAssignmentRejudgesParams{
		AssignmentID: entry.Assignment.ID, ProblemID: entry.Problem.ProblemID, Before: cmp.Or(before, uuid.Max), RowLimit: page.Rows(),
	})
	if err != nil {
		return paging.Page[Rejudge]{}, err
	}
	return s.page(ctx, page, paging.Map(rows, func(row store.ListAssignmentRejudgesRow) store.GetRejudgeRow { return store.GetRejudgeRow(row) }))
}

// GradeChanges tells whose grades Apply would change. There are none unless the rejudge is of an assignment, and ready.
func (s *Service) GradeChanges(ctx context.Context, actor access.Actor, id uuid.UUID, neverLower bool) ([]gradebook.Change, error) {
	r, err := s.Get(ctx, actor, id)
	if err != nil || r.For.IsPractice() || r.State != Ready {
		return nil, err
	}
	taken := Differing
	if neverLower {
		taken = []Outcome{Raised, Changed}
	}
	rows, err := s.store.ListRejudgeOutcomes(ctx, store.ListRejudgeOutcomesParams{RejudgeID: id, Outcomes: names(taken), RowLimit: math.MaxInt32})
	if err != nil {
		return nil, err
	}
	scores := map[uuid.UUID]float64{}
	for _, row := range rows {
		scores[row.SubmissionID] = row.NewScore
	}
	return s.gradebook.Changes(ctx, actor, r.For.Course, r.For.Assignment, scores)
}

func (r *Rejudge) addAssignment(ctx context.Context, q *store.Queries, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	slugs, err := q.GetAssignmentSlugs(ctx, *id)
	if err != nil {
		return err
	}
	r.For, r.courseID, r.assignmentID = submissions.Target{Course: slugs.Course, Assignment: slugs.Assignment}, slugs.CourseID, *id
	if r.movesPin() {
		r.Missed, err = q.CountMissedByRejudge(ctx, r.ID)
	}
	return err
}

// movePin holds the assignment's lock, so a submission is either stored before the move and counted as Missed, or judged by the new pin.
func (r *Rejudge) movePin(ctx context.Context, q *store.Queries, move func(context.Context, uuid.UUID) error) error {
	if !r.movesPin() {
		return nil
	}
	if err := q.LockAssignment(ctx, r.assignmentID); err != nil {
		return err
	}
	return move(ctx, r.ID)
}
