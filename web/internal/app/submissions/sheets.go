package submissions

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Where a sheet's questions come from.
const (
	FromRandom = "random"
	FromTests  = "tests"
)

// Limits on the number of questions.
const (
	DefaultRandomQuestions = 5
	MaxQuestions           = 50
)

// Sheet is a list of inputs drawn for one user, to be answered once.
type Sheet struct {
	ID           uuid.UUID
	Version      catalog.Version
	From         string
	Questions    []problems.Input
	CreatedAt    time.Time
	SubmissionID *uuid.UUID // set once it is graded
}

// NewSheet asks for a sheet. A zero Count means the default, or all visible tests.
type NewSheet struct {
	From  string
	Count int
}

// CreateSheet draws a sheet for the actor.
func (s *Service) CreateSheet(ctx context.Context, actor access.Actor, slug string, input NewSheet) (Sheet, error) {
	if err := actor.Require(access.Student, access.Submit); err != nil {
		return Sheet{}, err
	}
	if input.Count < 0 || input.Count > MaxQuestions {
		return Sheet{}, fault.Field("count", "count must be between 1 and %d", MaxQuestions)
	}
	version, err := s.catalog.Current(ctx, actor, slug)
	if err != nil {
		return Sheet{}, err
	}
	if err := takeAllowance(s.sheetLimit, actor); err != nil {
		return Sheet{}, err
	}
	questions, err := s.drawQuestions(ctx, actor, version, input)
	if err != nil {
		return Sheet{}, err
	}
	row, err := s.store.CreateSheet(ctx, store.CreateSheetParams{
		ID: store.NewID(), UserID: actor.ID, ProblemID: version.ProblemID, ProblemVersion: version.Number,
		Origin: input.From, Inputs: paging.Map(questions, version.Signature.EncodeInput),
	})
	return Sheet{ID: row.ID, Version: version, From: row.Origin, Questions: questions, CreatedAt: row.CreatedAt}, err
}

func (s *Service) drawQuestions(ctx context.Context, actor access.Actor, version catalog.Version, input NewSheet) ([]problems.Input, error) {
	switch input.From {
	case FromRandom:
		return s.catalog.DrawSheet(ctx, actor, version, cmp.Or(input.Count, DefaultRandomQuestions))
	case FromTests:
		tests, err := s.catalog.VisibleTests(ctx, version, cmp.Or(input.Count, MaxQuestions))
		if err == nil && len(tests) == 0 {
			return nil, fault.Field("from", "%s has no visible tests: draw a random sheet instead", version.Slug)
		}
		return paging.Map(tests, func(t catalog.Test) problems.Input { return t.Input }), err
	}
	return nil, fault.Field("from", "from must be %q or %q", FromRandom, FromTests)
}

// GetSheet returns one of the actor's own sheets.
func (s *Service) GetSheet(ctx context.Context, actor access.Actor, id uuid.UUID) (Sheet, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return Sheet{}, err
	}
	return s.ownSheet(ctx, actor, id)
}

func (s *Service) ownSheet(ctx context.Context, actor access.Actor, id uuid.UUID) (Sheet, error) {
	row, err := s.store.GetSheet(ctx, store.GetSheetParams{ID: id, UserID: actor.ID})
	if store.IsNotFound(err) {
		return Sheet{}, fault.New(fault.NotFound, "you have no sheet %s", id)
	}
	if err != nil {
		return Sheet{}, err
	}
	version, err := s.catalog.Version(ctx, row.Sheet.ProblemID, row.Slug, row.Sheet.ProblemVersion)
	if err != nil {
		return Sheet{}, err
	}
	questions, err := version.DecodeInputs(row.Sheet.Inputs)
	return Sheet{
		ID: id, Version: version, From: row.Sheet.Origin, Questions: questions,
		CreatedAt: row.Sheet.CreatedAt, SubmissionID: row.SubmissionID,
	}, err
}
