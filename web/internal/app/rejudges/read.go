package rejudges

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/app/waiting"
)

// Get returns a rejudge with its counts.
func (s *Service) Get(ctx context.Context, actor access.Actor, id uuid.UUID) (Rejudge, error) {
	row, err := find(ctx, s.store.Queries, actor, access.Read, id)
	if err != nil {
		return Rejudge{}, err
	}
	return complete(ctx, s.store.Queries, row)
}

func load(ctx context.Context, q *store.Queries, id uuid.UUID) (Rejudge, error) {
	row, err := q.GetRejudge(ctx, id)
	if err != nil {
		return Rejudge{}, err
	}
	return complete(ctx, q, row)
}

func complete(ctx context.Context, q *store.Queries, row store.GetRejudgeRow) (Rejudge, error) {
	stored := row.Rejudge
	r := Rejudge{
		ID: stored.ID, Problem: row.Slug, ProblemID: stored.ProblemID, ProblemVersion: stored.ProblemVersion,
		Submission: stored.SubmissionID, Verdict: judge.Verdict(stored.Verdict), Reason: stored.Reason, Author: row.Username,
		State: State(stored.State), NeverLower: stored.NeverLower, CreatedAt: stored.CreatedAt, ChangedAt: stored.ChangedAt,
		Counts: map[Outcome]int{}, previousPin: *cmp.Or(stored.PreviousPin, new(0)), followUp: stored.FollowUp,
	}
	if err := r.addAssignment(ctx, q, stored.AssignmentID); err != nil {
		return r, err
	}
	counts, err := q.CountRejudgeOutcomes(ctx, r.ID)
	for _, count := range counts {
		r.Counts[Outcome(count.Outcome)] = count.Items
		r.Applied, r.Restored = r.Applied+count.Applied, r.Restored+count.Restored
	}
	if stored.State == stateOpen {
		if r.State = Ready; r.Counts[Pending] > 0 {
			r.State = Running
		}
	}
	return r, err
}

// Await returns a rejudge that the caller was given once it has stopped running, or as it stands after limit.
func (s *Service) Await(ctx context.Context, r Rejudge, limit time.Duration) (Rejudge, error) {
	if r.State != Running || limit <= 0 {
		return r, nil
	}
	id := r.ID
	err := waiting.Until(ctx, s.hub, id, limit, func() (done bool, err error) {
		r, err = load(ctx, s.store.Queries, id)
		return r.State != Running, err
	})
	return r, err
}

// End is the job that follows a verdict in an open rejudge. After the last, it wakes those who wait for the rejudge.
func (s *Service) End(ctx context.Context, submission uuid.UUID) error {
	return s.store.NotifyEndedRejudge(ctx, submission)
}

// List returns the rejudges of a problem's practice that the actor may see, newest first.
func (s *Service) List(ctx context.Context, actor access.Actor, slug string, page paging.Request) (paging.Page[Rejudge], error) {
	var none paging.Page[Rejudge]
	before, pageErr := page.ID()
	if err := cmp.Or(actor.Require(access.Instructor, access.Read), pageErr); err != nil {
		return none, err
	}
	version, err := s.catalog.Current(ctx, actor, slug)
	if err != nil {
		return none, err
	}
	rows, err := s.store.ListRejudges(ctx, store.ListRejudgesParams{
		Reader: actor.Reader(), ProblemID: version.ProblemID, Before: cmp.Or(before, uuid.Max), RowLimit: page.Rows(),
	})
	if err != nil {
		return none, err
	}
	return s.page(ctx, page, paging.Map(rows, func(row store.ListRejudgesRow) store.GetRejudgeRow { return store.GetRejudgeRow(row) }))
}

func (s *Service) page(ctx context.Context, page paging.Request, rows []store.GetRejudgeRow) (none paging.Page[Rejudge], err error) {
	items := make([]Rejudge, len(rows))
	for i, row := range rows {
		if items[i], err = complete(ctx, s.store.Queries, row); err != nil {
			return none, err
		}
	}
	return paging.Cut(page, items, func(r Rejudge) string { return r.ID.String() }), nil
}

// Items returns a rejudge's submissions that have one of the outcomes, or any if none is given, oldest first.
// While it is open, each is compared with its current judging.
func (s *Service) Items(ctx context.Context, actor access.Actor, id uuid.UUID, outcomes []Outcome, page paging.Request) (paging.Page[Item], error) {
	after, pageErr := page.ID()
	_, err := find(ctx, s.store.Queries, actor, access.Read, id)
	if err = cmp.Or(err, pageErr, checkOutcomes(outcomes)); err != nil {
		return paging.Page[Item]{}, err
	}
	if len(outcomes) == 0 {
		outcomes = Outcomes
	}
	rows, err := s.store.ListRejudgeOutcomes(ctx, store.ListRejudgeOutcomesParams{
		RejudgeID: id, After: after, Outcomes: names(outcomes), RowLimit: page.Rows(),
	})
	items := paging.Map(rows, func(r store.ListRejudgeOutcomesRow) Item {
		return Item{
			Submission: r.SubmissionID, Username: r.Username, Kind: submissions.Kind(r.Kind), Language: r.Language, SubmittedAt: r.CreatedAt,
			Outcome: Outcome(r.Outcome), Fault: r.Fault, Applied: r.Applied, Restored: r.Restored,
			Old: submissions.Result{Verdict: judge.Verdict(r.OldVerdict), Score: r.OldScore},
			New: submissions.Result{Verdict: judge.Verdict(r.NewVerdict), Score: r.NewScore},
		}
	})
	return paging.Cut(page, items, func(i Item) string { return i.Submission.String() }), err
}

func checkOutcomes(outcomes []Outcome) error {
	for _, outcome := range outcomes {
		if !slices.Contains(Outcomes, outcome) {
			return fault.Field("outcome", "outcome %q is not one of %s", string(outcome), Outcomes)
		}
	}
	return nil
}

func names(outcomes []Outcome) []string {
	return paging.Map(outcomes, func(o Outcome) string { return string(o) })
}
