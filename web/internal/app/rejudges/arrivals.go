package rejudges

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
)

// Students go on submitting while an assignment's rejudge is open or in force. Applying or undoing
// it takes their work along, so that one version grades everybody.
const (
	arrivalWait = 20 * time.Second
	// arrivalRounds bounds the chase during a rush. What arrives in the last moment is then reported as Missed.
	arrivalRounds = 3
)

var errArrivals = errors.New("more submissions have arrived")

// movesPin reports whether it is of a whole problem of an assignment.
func (r Rejudge) movesPin() bool { return !r.For.IsPractice() && r.Submission == nil && !r.followUp }

// takeInArrivals adds to a ready rejudge the submissions that it has missed, and waits a while for their results.
func (s *Service) takeInArrivals(ctx context.Context, actor access.Actor, id uuid.UUID) error {
	row, err := s.findToMove(ctx, actor, id)
	if err != nil {
		return err
	}
	r, err := complete(ctx, s.store.Queries, row)
	if err != nil || r.State != Ready || r.Missed == 0 {
		return err
	}
	_, work, err := s.planFor(ctx, actor, r, r.ProblemVersion, s.store.ListArrivals)
	if err != nil {
		return err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if _, err := q.LockProblem(ctx, r.ProblemID); err != nil {
			return err
		}
		if now, err := load(ctx, q, id); err != nil || now.State != Ready || now.Total() != r.Total() {
			return err // Another request was first.
		}
		if err := refuseOverlap(ctx, q, work.submissions); err != nil {
			return err
		}
		return work.addTo(ctx, q, store.CreateRejudgeParams{ID: id, ProblemID: r.ProblemID, ProblemVersion: r.ProblemVersion})
	})
	if err == nil {
		r.State = Running
		_, err = s.Await(ctx, r, arrivalWait)
	}
	return err
}

// followUndo rejudges, by the version that the assignment is back on, what arrived while the undone rejudge was in force.
// It applies the results if they come soon. Otherwise that rejudge stays open.
func (s *Service) followUndo(ctx context.Context, actor access.Actor, undone Rejudge) error {
	if !undone.movesPin() || undone.Missed == 0 || undone.previousPin == 0 {
		return nil
	}
	target, work, err := s.planFor(ctx, actor, undone, undone.previousPin, s.store.ListStrandedByUndo)
	if err != nil || len(work.submissions) == 0 {
		return err
	}
	r, err := s.open(ctx, work, store.CreateRejudgeParams{
		ID: store.NewID(), ProblemID: target.ProblemID, ProblemVersion: target.Number, AuthorID: actor.ID, AssignmentID: &undone.assignmentID,
		Reason: "The assignment is back on an earlier version of this problem.", FollowUp: true,
	})
	if err == nil {
		r, err = s.Await(ctx, r, arrivalWait)
	}
	if err == nil && r.State == Ready {
		_, err = s.Apply(ctx, actor, r.ID, undone.NeverLower)
	}
	return err
}

// planFor plans to judge by a version those submissions to a rejudge's assignment that a query names.
func (s *Service) planFor(
	ctx context.Context, actor access.Actor, r Rejudge, number int, list func(context.Context, uuid.UUID) ([]uuid.UUID, error),
) (target catalog.Version, work plan, err error) {
	ids, err := list(ctx, r.ID)
	if err != nil {
		return target, work, err
	}
	if target, err = s.catalog.Version(ctx, r.ProblemID, r.Problem, number); err != nil {
		return target, work, err
	}
	all, err := s.store.ListSubmissions(ctx, store.SubmissionFilter{
		Reader: actor.Reader(), ProblemID: r.ProblemID, Course: r.For.Course, Assignment: r.For.Assignment, Limit: math.MaxInt32,
	})
	if err != nil {
		return target, work, err
	}
	work, err = s.plan(ctx, actor, slices.DeleteFunc(all, func(row store.SubmissionSummary) bool { return !slices.Contains(ids, row.ID) }), target)
	return target, work, err
}
