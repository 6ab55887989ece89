package submissions

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/problems/signatures"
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
	Questions    []signatures.Input
	CreatedAt    time.Time
	SubmissionID *uuid.UUID // set once it is graded
	For          Target
	Placement    Placement // what answering it would count for; unset once it is graded
	Withdrawn    string    // why it is no longer taken, if it is not
}

// NewSheet asks for a sheet. A zero Count means the default, or all visible tests.
type NewSheet struct {
	From  string
	Count int
	For   Target
}

// CreateSheet draws a sheet for the actor. For an assignment it returns their unanswered one, if there is one.
func (s *Service) CreateSheet(ctx context.Context, actor access.Actor, slug string, input NewSheet) (Sheet, error) {
	if err := actor.Require(access.Student, access.Submit); err != nil {
		return Sheet{}, err
	}
	if input.Count < 0 || input.Count > MaxQuestions {
		return Sheet{}, fault.Field("count", "count must be between 1 and %d", MaxQuestions)
	}
	id, err := onReceipt(ctx, s, func(received time.Time) (uuid.UUID, error) { return s.createSheet(ctx, actor, slug, input, received) })
	if err != nil {
		return Sheet{}, err
	}
	return s.placedSheet(ctx, actor, access.Submit, id)
}

func (s *Service) createSheet(ctx context.Context, actor access.Actor, slug string, input NewSheet, received time.Time) (id uuid.UUID, err error) {
	form := RandomSheet
	if input.From == FromTests && input.For.IsPractice() {
		form = PracticeOnly
	}
	placement, err := s.place(ctx, actor, access.Submit, input.For, slug, form, received)
	if err != nil {
		return id, err
	}
	entry := placement.first()
	version, err := s.versionFor(ctx, actor, entry, slug)
	if err == nil {
		err = version.RefuseByHand()
	}
	if err == nil {
		err = s.admit(ctx, actor, placement, version)
	}
	if err == nil && entry != nil && !placement.named {
		input.Count = 0 // who asked for any random sheet gets the assignment's
	}
	if err == nil && entry != nil {
		input, err = entry.assignedSheet(input)
	}
	if err != nil {
		return id, err
	}
	if id, err = entry.openSheet(ctx, s.store.Queries); err != nil || id != uuid.Nil {
		return id, err
	}
	if err := takeAllowance(s.sheetLimit, actor); err != nil {
		return id, err
	}
	questions, err := s.drawQuestions(ctx, actor, version, input)
	if err != nil {
		return id, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
		if err := placement.hold(ctx, q); err != nil {
			return err
		}
		if id, err = entry.openSheet(ctx, q); err != nil || id != uuid.Nil {
			return err
		}
		id = store.NewID()
		_, err = q.CreateSheet(ctx, store.CreateSheetParams{
			ID: id, UserID: actor.ID, ProblemID: version.ProblemID, ProblemVersion: version.Number,
			Origin: input.From, Inputs: paging.Map(questions, version.Signature.EncodeInput), AssignmentID: entry.assignmentID(),
		})
		return err
	})
	if mustRetry(err) {
		s.sheetLimit.Refund(actor.ID.String())
	}
	return id, err
}

func (s *Service) drawQuestions(ctx context.Context, actor access.Actor, version catalog.Version, input NewSheet) ([]signatures.Input, error) {
	switch input.From {
	case FromRandom:
		return s.catalog.DrawSheet(ctx, actor, version, cmp.Or(input.Count, DefaultRandomQuestions))
	case FromTests:
		tests, err := s.catalog.VisibleTests(ctx, version, cmp.Or(input.Count, MaxQuestions))
		if err == nil && len(tests) == 0 {
			return nil, fault.Field("from", "%s has no visible tests: draw a random sheet instead", version.Slug)
		}
		return paging.Map(tests, func(t catalog.Test) signatures.Input { return t.Input }), err
	}
	return nil, fault.Field("from", "from must be %q or %q", FromRandom, FromTests)
}

// GetSheet returns one of the actor's own sheets.
func (s *Service) GetSheet(ctx context.Context, actor access.Actor, id uuid.UUID) (Sheet, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return Sheet{}, err
	}
	return s.placedSheet(ctx, actor, access.Read, id)
}

func (s *Service) placedSheet(ctx context.Context, actor access.Actor, scope access.Scope, id uuid.UUID) (Sheet, error) {
	sheet, err := s.ownSheet(ctx, actor, id)
	if err != nil || sheet.SubmissionID != nil {
		return sheet, err
	}
	if err := s.refuseWithdrawn(ctx, &sheet); err != nil {
		if fault.From(err).Code != fault.Conflict {
			return Sheet{}, err
		}
		sheet.Withdrawn = err.Error()
	}
	// Somebody who has left a course keeps their sheet.
	if sheet.Placement, err = s.placeSheet(ctx, actor, scope, sheet, time.Now()); err != nil && fault.From(err).Code != fault.NotFound {
		return Sheet{}, err
	}
	return sheet, nil
}

// placeSheet places a sheet where it was drawn. One drawn as practice stays so, or a student could pick the easiest.
func (s *Service) placeSheet(ctx context.Context, actor access.Actor, scope access.Scope, sheet Sheet, at time.Time) (Placement, error) {
	form := RandomSheet
	if sheet.For.IsPractice() {
		form = PracticeOnly
	}
	return s.place(ctx, actor, scope, sheet.For, sheet.Version.Slug, form, at)
}

func (s *Service) ownSheet(ctx context.Context, actor access.Actor, id uuid.UUID) (Sheet, error) {
	row, err := s.store.GetSheet(ctx, store.GetSheetParams{ID: id, UserID: actor.ID})
	if store.IsNotFound(err) {
		return Sheet{}, fault.New(fault.NotFound, "you have no sheet %s", id)
	}
	if err != nil {
		return Sheet{}, err
	}
	version, err := s.catalog.Reworded(ctx, row.Sheet.ProblemID, row.Slug, row.Sheet.ProblemVersion)
	if err != nil {
		return Sheet{}, err
	}
	var slugs store.GetAssignmentSlugsRow
	if assignment := row.Sheet.AssignmentID; assignment != nil {
		if slugs, err = s.store.GetAssignmentSlugs(ctx, *assignment); err != nil {
			return Sheet{}, err
		}
	}
	questions, err := version.DecodeInputs(row.Sheet.Inputs)
	return Sheet{
		ID: id, Version: version, From: row.Sheet.Origin, Questions: questions,
		CreatedAt: row.Sheet.CreatedAt, SubmissionID: row.SubmissionID, For: Target{Course: slugs.Course, Assignment: slugs.Assignment},
	}, err
}
