package submissions

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/paging"
)

// Code is a program to be judged.
type Code struct {
	Problem        string
	Language       string
	Source         []byte
	IdempotencyKey string
	For            Target
}

// intakeWidth is how many programs are stored at once. In a burst the others wait here, with their time of receipt
// noted, and not in the line for database connections, where every page would wait behind them.
const intakeWidth = 3

// SubmitCode stores a program and queues its judging.
func (s *Service) SubmitCode(ctx context.Context, actor access.Actor, code Code) (Submission, error) {
	return onReceipt(func(received time.Time) (Submission, error) {
		if err := s.intake.Acquire(ctx, 1); err != nil {
			return Submission{}, err
		}
		defer s.intake.Release(1)
		return s.submitCode(ctx, actor, code, received)
	})
}

func (s *Service) submitCode(ctx context.Context, actor access.Actor, code Code, received time.Time) (Submission, error) {
	p, err := s.readProgram(ctx, actor, code.For, code.Problem, code.Language, code.Source)
	if err != nil {
		return Submission{}, err
	}
	row := store.CreateSubmissionParams{ProblemID: p.version.ProblemID, Kind: string(KindCode), Language: p.language.ID, Source: p.source, CreatedAt: received}
	return s.submit(ctx, actor, code.IdempotencyKey, p.entry, row, func(id uuid.UUID) (firstJudging, error) {
		judging := store.CreateCodeJudgingParams{
			ID: store.NewID(), SubmissionID: id, ProblemID: p.version.ProblemID, ProblemVersion: p.version.Number, IsCurrent: true,
		}
		routing := store.Routing{Owner: actor.ID, Languages: p.version.JudgingLanguages(p.language.ID)}
		if err := s.requireLanguages(ctx, routing.Languages); err != nil {
			s.submitLimit.Refund(actor.ID.String()) // not the student's fault
			return nil, err
		}
		return func(q *store.Queries) error { return q.EnqueueJudging(ctx, judging, routing) }, nil
	})
}

func (s *Service) requireLanguages(ctx context.Context, ids []string) error {
	for _, id := range ids {
		language, err := languages.Find(id)
		if err == nil {
			err = s.languages.Require(ctx, language)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// program is code that has been read.
type program struct {
	version  catalog.Version
	language judge.Language
	source   []byte
	entry    *Entry // nil for practice
}

func (s *Service) readProgram(ctx context.Context, actor access.Actor, target Target, slug, language string, source []byte) (p program, err error) {
	if err := actor.Require(access.Student, access.Submit); err != nil {
		return p, err
	}
	if p.version, p.entry, err = s.workOn(ctx, actor, target, slug); err != nil {
		return p, err
	}
	if p.language, err = languages.Find(language); err != nil {
		return p, err
	}
	if err := p.version.Admits(p.language); err != nil {
		return p, err
	}
	if p.source, err = judge.CleanSource(source); err != nil {
		refusal := fault.Field("source", "%v", err)
		if errors.Is(err, judge.ErrSourceTooLarge) {
			refusal.Code = fault.TooLarge
		}
		return p, refusal
	}
	return p, nil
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
	Source    []byte
	CreatedAt time.Time
}

// LatestSources returns the actor's last program for a problem in each language, newest first.
func (s *Service) LatestSources(ctx context.Context, actor access.Actor, problemID uuid.UUID) ([]LatestSource, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	rows, err := s.store.ListLatestSources(ctx, store.ListLatestSourcesParams{UserID: actor.ID, ProblemID: problemID})
	return paging.Map(rows, func(r store.ListLatestSourcesRow) LatestSource { return LatestSource(r) }), err
}
