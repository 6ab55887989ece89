package submissions

import (
	"context"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// assignedSheet is what an assignment draws, whatever was asked: nobody chooses their questions.
func (e Entry) assignedSheet(asked NewSheet) (NewSheet, error) {
	count := e.Problem.SheetQuestions
	switch {
	case asked.From != "" && asked.From != FromRandom:
		return asked, fault.Field("from", "an assignment's sheet is always %s", FromRandom)
	case asked.Count != 0 && asked.Count != count:
		return asked, fault.Field("count", "this assignment's sheet has %d questions: leave count out", count)
	}
	return NewSheet{From: FromRandom, Count: count}, nil
}

// openSheet returns the ID of the member's unanswered sheet, or uuid.Nil. Practice has none.
func (e *Entry) openSheet(ctx context.Context, q *store.Queries) (uuid.UUID, error) {
	if e == nil {
		return uuid.Nil, nil
	}
	id, err := q.GetOpenSheet(ctx, store.GetOpenSheetParams{
		AssignmentID: e.Assignment.ID, UserID: e.user, ProblemID: e.Problem.ProblemID, ProblemVersion: e.Problem.Version,
	})
	if store.IsNotFound(err) {
		return uuid.Nil, nil
	}
	return id, err
}

// enterSheet returns the Entry that a sheet counts for, if any, and moves the sheet to the pinned version.
func (s *Service) enterSheet(ctx context.Context, actor access.Actor, sheet *Sheet, claimed Target) (*Entry, error) {
	if !claimed.IsPractice() && claimed != sheet.For {
		return nil, fault.Field("sheet", "this sheet was not drawn for that assignment: draw one with course and assignment")
	}
	if sheet.For.IsPractice() {
		return nil, nil
	}
	pinned, e, err := s.workOn(ctx, actor, sheet.For, sheet.Version.Slug)
	if err == nil { // second, so that an extension which workOn saw has withdrawn its sheets
		err = s.refuseWithdrawn(ctx, sheet)
	}
	if err != nil || pinned.Number == sheet.Version.Number {
		return e, err
	}
	inputs := make([][]byte, len(sheet.Questions))
	for i, question := range sheet.Questions {
		inputs[i] = sheet.Version.Signature.EncodeInput(question)
	}
	if sheet.Questions, err = pinned.DecodeInputs(inputs); err != nil {
		return nil, fault.New(fault.Conflict, "the problem has changed since this sheet was drawn: draw a new one, which costs no attempt")
	}
	sheet.Version = pinned
	return e, nil
}

// refuseWithdrawn refuses a sheet from an earlier sitting of an exam, whose answers could be looked up meanwhile.
func (s *Service) refuseWithdrawn(ctx context.Context, sheet *Sheet) error {
	withdrawn, err := s.store.IsSheetWithdrawn(ctx, sheet.ID)
	if err != nil || !withdrawn || sheet.SubmissionID != nil {
		return err
	}
	return fault.New(fault.Conflict,
		"this sheet was drawn before the assignment was reopened or changed: draw a fresh one from the assignment's page, which costs no attempt")
}
