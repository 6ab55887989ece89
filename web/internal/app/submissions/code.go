package submissions

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Code is a program to be judged.
type Code struct {
	Problem        string
	Language       string // may be empty if the problem allows only one
	Files          problems.Code
	Encoding       string // of the files that are not UTF-8 and have no byte-order mark
	IdempotencyKey string
	For            Target
}

// SubmitCode stores a program and queues its judging.
func (s *Service) SubmitCode(ctx context.Context, actor access.Actor, code Code) (Submission, error) {
	ctx, cancel := outlastingSender(ctx)
	defer cancel()
	return onReceipt(ctx, s, func(received time.Time) (Submission, error) {
		if err := s.intake.Acquire(ctx, 1); err != nil {
			return Submission{}, err
		}
		defer s.intake.Release(1)
		return s.submitCode(ctx, actor, code, received)
	})
}

func (s *Service) submitCode(ctx context.Context, actor access.Actor, code Code, received time.Time) (Submission, error) {
	p, err := s.readProgram(ctx, actor, code, received)
	if err != nil {
		return Submission{}, err
	}
	if err := s.dropUnjudged(ctx, actor, &p); err != nil {
		return Submission{}, err
	}
	prepare := func(version catalog.Version) (firstJudging, error) {
		routing := store.Routing{Owner: actor.ID, Languages: version.JudgingLanguages(p.language.ID)}
		if err := s.requireLanguages(ctx, routing.Languages); err != nil {
			s.submitLimit.Refund(actor.ID.String()) // not the student's fault
			return nil, err
		}
		return func(q *store.Queries, submission uuid.UUID) error {
			return q.EnqueueJudging(ctx, store.CreateCodeJudgingParams{
				ID: store.NewID(), SubmissionID: submission, ProblemID: version.ProblemID, ProblemVersion: version.Number, IsCurrent: true,
			}, routing)
		}, nil
	}
	return s.submit(ctx, actor, work{
		key: code.IdempotencyKey, placement: p.placement, version: p.version, prepare: prepare,
		row: store.CreateSubmissionParams{Kind: string(KindCode), Language: p.language.ID, Code: p.code},
	})
}

// dropUnjudged leaves out the further assignments whose version of the problem does not take the program's language.
func (s *Service) dropUnjudged(ctx context.Context, actor access.Actor, p *program) error {
	for i := len(p.placement.Counts) - 1; i > 0; i-- {
		e := p.placement.Counts[i]
		version, err := s.versionFor(ctx, actor, &e, p.version.Slug)
		if err != nil {
			return err
		}
		if version.Admits(p.language) != nil {
			p.placement.Counts, p.placement.Others = slices.Delete(p.placement.Counts, i, i+1), append(p.placement.Others, e)
		}
	}
	return nil
}

func (s *Service) requireLanguages(ctx context.Context, ids []string) error {
	for _, id := range ids {
		if err := s.languages.RequireID(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// RetryJudgeError gives a submission that the judge failed on a new judging, on the same version.
func (s *Service) RetryJudgeError(ctx context.Context, actor access.Actor, id uuid.UUID) (Submission, error) {
	row, course, err := s.findToTeach(ctx, actor, id, enrolment.Assistant)
	if err != nil {
		return Submission{}, err
	}
	version, err := s.catalog.Version(ctx, row.ProblemID, row.Slug, row.ProblemVersion)
	if err != nil {
		return Submission{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if _, err := q.LockProblem(ctx, row.ProblemID); err != nil { // as a rejudge does to move current judgings
			return err
		}
		retired, err := q.RetireJudgeError(ctx, row.JudgingID)
		if err != nil {
			return err
		}
		if retired == 0 {
			return fault.New(fault.Conflict, "only a submission whose verdict is judge_error can be retried")
		}
		if err := audit.Record(ctx, q, actor, audit.Change{
			Area: audit.Results, Action: "judging_retried", Summary: "Retried after a judge error",
			User: row.UserID, Problem: row.ProblemID, Submission: id, Course: course,
		}); err != nil {
			return err
		}
		return q.EnqueueJudging(ctx, store.CreateCodeJudgingParams{
			ID: store.NewID(), SubmissionID: id, ProblemID: row.ProblemID, ProblemVersion: row.ProblemVersion, IsCurrent: true,
		}, store.Routing{Owner: row.UserID, Languages: version.JudgingLanguages(row.Language)})
	})
	if err != nil {
		return Submission{}, err
	}
	return s.load(ctx, actor, id)
}

// LatestSource is the last program that somebody submitted in one language.
type LatestSource struct {
	ID        uuid.UUID // of the submission
	Language  string
	Code      problems.Code
	CreatedAt time.Time
}

// LatestSources returns the actor's last program for a problem in each language, newest first.
func (s *Service) LatestSources(ctx context.Context, actor access.Actor, problemID uuid.UUID) ([]LatestSource, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	rows, err := s.store.ListLatestSources(ctx, store.ListLatestSourcesParams{UserID: actor.ID, ProblemID: problemID})
	return paging.Map(rows, func(r store.ListLatestSourcesRow) LatestSource {
		return LatestSource{ID: r.ID, Language: r.Language, Code: r.Code, CreatedAt: r.CreatedAt}
	}), err
}
