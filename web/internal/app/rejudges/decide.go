package rejudges

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/fault"
)

// Apply makes a ready rejudge's judgings current, all at once. With neverLower, a submission whose score would fall keeps its own.
// A rejudge of an assignment's problem also moves the pin, and Undo moves it back.
func (s *Service) Apply(ctx context.Context, actor access.Actor, id uuid.UUID, neverLower bool) (Rejudge, error) {
	for round := 1; ; round++ {
		if err := s.takeInArrivals(ctx, actor, id); err != nil {
			return Rejudge{}, err
		}
		if r, err := s.apply(ctx, actor, id, neverLower, round < arrivalRounds); !errors.Is(err, errArrivals) {
			return r, err
		}
	}
}

// apply fails with errArrivals if it must miss none, and would.
func (s *Service) apply(ctx context.Context, actor access.Actor, id uuid.UUID, neverLower, missNone bool) (Rejudge, error) {
	return s.decide(ctx, actor, id, Applied, []State{Ready}, func(q *store.Queries, r *Rejudge) (string, error) {
		if err := r.movePin(ctx, q, q.MovePin); err != nil {
			return "", err
		}
		if missNone && r.movesPin() {
			if missed, err := q.CountMissedByRejudge(ctx, id); err != nil || missed > 0 {
				return "", cmp.Or(err, errArrivals)
			}
		}
		taken, summary := []Outcome{Raised, Changed, Lowered}, "%d of %d results changed"
		if r.NeverLower = neverLower; neverLower {
			taken, summary = []Outcome{Raised, Changed}, summary+", and none was lowered"
		}
		rows, err := q.CloseRejudgeItems(ctx, store.CloseRejudgeItemsParams{RejudgeID: id, Outcomes: append(names(taken), string(Unchanged))})
		if err != nil {
			return "", err
		}
		swap := store.PromoteJudgingsParams{RejudgeID: id, Kind: "rejudged"}
		for _, row := range rows {
			if row.UndoJudgingID != nil {
				swap.PreviousIds, swap.Ids = append(swap.PreviousIds, *row.UndoJudgingID), append(swap.Ids, *row.NewJudgingID)
			}
		}
		return fmt.Sprintf(summary, r.Count(taken...), r.Total()), makeCurrent(ctx, q, r, swap)
	})
}

// Undo gives submissions back the judgings that Apply replaced. It leaves those that a later
// rejudge has replaced again, and those that would get a judge_error back.
func (s *Service) Undo(ctx context.Context, actor access.Actor, id uuid.UUID) (Rejudge, error) {
	if _, err := s.findToMove(ctx, actor, id); err != nil {
		return Rejudge{}, err
	}
	r, err := s.undo(ctx, actor, id)
	if err != nil {
		return Rejudge{}, err
	}
	// The undoing stands by now. What a refusal leaves on the other version is reported as Missed.
	if err := s.followUndo(context.WithoutCancel(ctx), actor, r); err != nil && fault.From(err).Code == fault.Internal {
		return Rejudge{}, err
	}
	return load(ctx, s.store.Queries, id)
}

func (s *Service) undo(ctx context.Context, actor access.Actor, id uuid.UUID) (Rejudge, error) {
	return s.decide(ctx, actor, id, Undone, []State{Applied}, func(q *store.Queries, r *Rejudge) (string, error) {
		rows, err := q.RestoreRejudgeItems(ctx, id)
		if err != nil {
			return "", err
		}
		if err := q.BypassUndoneRejudge(ctx, id); err != nil {
			return "", err
		}
		if err := r.movePin(ctx, q, q.RestorePin); err != nil {
			return "", err
		}
		swap := store.PromoteJudgingsParams{RejudgeID: id, Kind: "restored"}
		for _, row := range rows {
			swap.PreviousIds, swap.Ids = append(swap.PreviousIds, *row.NewJudgingID), append(swap.Ids, *row.UndoJudgingID)
		}
		return fmt.Sprintf("%d of %d results restored", len(rows), r.Applied), makeCurrent(ctx, q, r, swap)
	})
}

// Discard closes an open rejudge without changing a result, and drops its work from the queue.
func (s *Service) Discard(ctx context.Context, actor access.Actor, id uuid.UUID) (Rejudge, error) {
	return s.decide(ctx, actor, id, Discarded, []State{Running, Ready}, func(q *store.Queries, _ *Rejudge) (string, error) {
		dropped, err := q.DropRejudgeWork(ctx, id)
		if err != nil {
			return "", err
		}
		if err := q.DeleteUnfinishedJudgings(ctx, dropped); err != nil {
			return "", err
		}
		_, err = q.CloseRejudgeItems(ctx, store.CloseRejudgeItemsParams{RejudgeID: id})
		return "no result changed", err
	})
}

// makeCurrent takes two statements, because the index that allows one current judging is checked row by row.
func makeCurrent(ctx context.Context, q *store.Queries, r *Rejudge, swap store.PromoteJudgingsParams) error {
	if err := q.RetireJudgings(ctx, swap.PreviousIds); err != nil {
		return err
	}
	submissions, err := q.PromoteJudgings(ctx, swap)
	if err != nil {
		return err
	}
	if err := q.FollowUp(ctx, store.VerdictGiven, submissions...); err != nil {
		return err
	}
	return searchAgain(ctx, q, r, swap.Ids)
}

// decide moves a rejudge from one of some states to another in one transaction, and logs the summary that change
// returns. Whatever moves a problem's current judgings holds the problem's lock.
func (s *Service) decide(
	ctx context.Context, actor access.Actor, id uuid.UUID, to State, from []State,
	change func(*store.Queries, *Rejudge) (summary string, err error),
) (Rejudge, error) {
	row, err := find(ctx, s.store.Queries, actor, access.Teach, id)
	if err != nil {
		return Rejudge{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if _, err := q.LockProblem(ctx, row.Rejudge.ProblemID); err != nil {
			return err
		}
		r, err := load(ctx, q, id)
		if err != nil {
			return err
		}
		if !slices.Contains(from, r.State) {
			return fault.New(fault.Conflict, "this rejudge cannot be %s: %s", to, r.standing())
		}
		summary, err := change(q, &r)
		if err != nil {
			return err
		}
		if err := q.SetRejudgeState(ctx, store.SetRejudgeStateParams{ID: id, State: string(to), NeverLower: r.NeverLower}); err != nil {
			return err
		}
		entry := audit.Change{
			Area: audit.Results, Action: "rejudge_" + string(to), Problem: r.ProblemID, Rejudge: id, Course: r.courseID,
			Summary: fmt.Sprintf("Rejudge “%s” %s: %s", r.Reason, to, summary),
		}
		if r.Submission != nil {
			entry.Submission = *r.Submission
		}
		return audit.Record(ctx, q, actor, entry)
	})
	if err != nil {
		return Rejudge{}, err
	}
	return load(ctx, s.store.Queries, id)
}

func (r Rejudge) standing() string {
	switch r.State {
	case Running:
		return fmt.Sprintf("it is still running, with %d of %d done", r.Done(), r.Total())
	case Ready:
		return "it has not been applied"
	default:
		return "it has been " + string(r.State)
	}
}
