package rejudges

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
)

const maxReasonLength = 500

// StartProblem rejudges the practice submissions to a problem that the actor may see, by its published version: all, or those that now have the verdict.
func (s *Service) StartProblem(ctx context.Context, actor access.Actor, slug string, verdict judge.Verdict, reason string) (Rejudge, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return Rejudge{}, err
	}
	version, err := s.published(ctx, actor, slug)
	if err != nil {
		return Rejudge{}, err
	}
	if verdict != "" && !slices.Contains(judge.Verdicts(), verdict) {
		return Rejudge{}, fault.Field("verdict", "verdict %q is not one of %s", string(verdict), judge.Verdicts())
	}
	return s.start(ctx, actor, store.SubmissionFilter{Verdict: string(verdict)}, nil, version, reason)
}

// StartSubmission rejudges one submission: practice by its problem's published version, and an assignment's by the pinned one.
func (s *Service) StartSubmission(ctx context.Context, actor access.Actor, id uuid.UUID, reason string) (Rejudge, error) {
	submission, err := s.submissions.FindToRejudge(ctx, actor, id)
	if err != nil {
		return Rejudge{}, err
	}
	if submission.Course != "" {
		return s.startPinned(ctx, actor, submission, reason)
	}
	version, err := s.published(ctx, actor, submission.Problem)
	if err != nil {
		return Rejudge{}, err
	}
	return s.start(ctx, actor, store.SubmissionFilter{ID: id}, nil, version, reason)
}

func (s *Service) published(ctx context.Context, actor access.Actor, slug string) (catalog.Version, error) {
	current, err := s.catalog.Current(ctx, actor, slug)
	if err != nil {
		return current, err
	}
	if current.Standing.IsDraft() {
		return current, fault.New(fault.Conflict, "a rejudge uses the published version, and %s has none: publish it first", slug)
	}
	return s.catalog.Version(ctx, current.ProblemID, slug, current.Standing.Published)
}

// start gives each selected submission to the target's problem a judging by the target, which is not current.
// It takes those of one assignment, or without one those of practice.
func (s *Service) start(ctx context.Context, actor access.Actor, selection store.SubmissionFilter, assignment *uuid.UUID, target catalog.Version, reason string) (Rejudge, error) {
	if err := s.catalog.RefuseInExam(ctx, actor, target.ProblemID, "rejudges"); err != nil {
		return Rejudge{}, err
	}
	row := store.CreateRejudgeParams{
		ID: store.NewID(), ProblemID: target.ProblemID, ProblemVersion: target.Number,
		Verdict: selection.Verdict, Reason: strings.TrimSpace(reason), AuthorID: actor.ID, AssignmentID: assignment,
	}
	if selection.ID != uuid.Nil {
		row.SubmissionID = &selection.ID
	}
	if err := checkReason(row.Reason); err != nil {
		return Rejudge{}, err
	}
	selection.Reader, selection.ProblemID, selection.Limit = actor.Reader(), target.ProblemID, math.MaxInt32
	selected, err := s.store.ListSubmissions(ctx, selection)
	if err != nil {
		return Rejudge{}, err
	}
	if assignment == nil {
		selected = slices.DeleteFunc(selected, func(row store.SubmissionSummary) bool { return row.AssignmentID != nil })
	}
	if len(selected) == 0 && assignment == nil { // an assignment still has its pin to move
		return Rejudge{}, fault.New(fault.Invalid, "there is nothing to rejudge: no submission to %s matches, of the practice that you may see", target.Slug)
	}
	slices.Reverse(selected)
	work, err := s.plan(ctx, actor, selected, target)
	if err != nil {
		return Rejudge{}, err
	}
	return s.open(ctx, work, row)
}

func (s *Service) open(ctx context.Context, work plan, row store.CreateRejudgeParams) (Rejudge, error) {
	err := s.store.InTx(ctx, func(q *store.Queries) error {
		if _, err := q.LockProblem(ctx, row.ProblemID); err != nil {
			return err
		}
		if err := refuseOverlap(ctx, q, work.submissions); err != nil {
			return err
		}
		if err := q.CreateRejudge(ctx, row); err != nil {
			return err
		}
		return work.addTo(ctx, q, row)
	})
	if err != nil {
		return Rejudge{}, err
	}
	return load(ctx, s.store.Queries, row.ID)
}

func checkReason(reason string) error {
	if reason == "" {
		return fault.Field("reason", "reason is missing: students whose result changes will read it")
	}
	return fault.CheckLine("reason", reason, maxReasonLength)
}

// refuseOverlap keeps a submission in one open rejudge at a time, so an older result can never be applied over a newer.
func refuseOverlap(ctx context.Context, q *store.Queries, ids []uuid.UUID) error {
	open, err := q.FindOpenRejudge(ctx, ids)
	if store.IsNotFound(err) {
		return nil
	}
	return cmp.Or[error](err, fault.New(fault.Conflict, "rejudge %s is still open and covers some of the same submissions: apply or discard it first", open))
}
