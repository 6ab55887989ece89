package catalog

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
)

// PublishedFor returns the version that a course's new assignment pins and its rejudge moves to, or 0 if none is published.
func (s *Service) PublishedFor(ctx context.Context, courseID uuid.UUID, slug string) (int, error) {
	problem, err := s.store.GetProblem(ctx, slug)
	if err != nil {
		return 0, err
	}
	return s.publishedFor(ctx, courseID, problem)
}

func (s *Service) publishedFor(ctx context.Context, courseID uuid.UUID, problem store.Problem) (int, error) {
	if !problem.Supplemented {
		return *cmp.Or(problem.PublishedVersion, new(0)), nil
	}
	number, _, err := s.supplemented(ctx, problem, courseOf(courseID, problem.ID))
	return number, err
}

// NewerVersion is PublishedFor, or 0 if that version differs from the pinned one at most in its wording.
func (s *Service) NewerVersion(ctx context.Context, courseID uuid.UUID, slug string, pinned int) (int, error) {
	problem, err := s.store.GetProblem(ctx, slug)
	if err != nil {
		return 0, err
	}
	number, err := s.publishedFor(ctx, courseID, problem)
	if err != nil || number == 0 || number == pinned {
		return 0, err
	}
	was, wasErr := s.Version(ctx, problem.ID, slug, pinned)
	now, nowErr := s.Version(ctx, problem.ID, slug, number)
	gone, goneErr := s.store.ListTestsNotIn(ctx, store.ListTestsNotInParams{ProblemID: problem.ID, Version: pinned, Other: number})
	added, err := s.store.ListTestsNotIn(ctx, store.ListTestsNotInParams{ProblemID: problem.ID, Version: number, Other: pinned})
	if err := cmp.Or(wasErr, nowErr, goneErr, err); err != nil {
		return 0, err
	}
	if len(gone)+len(added) == 0 && slices.Equal(was.Groups, now.Groups) && differences(withWording(was.Problem, now.Problem), now.Problem) == nil {
		return 0, nil
	}
	return number, nil
}

// OutdatedPin is an assignment that a rejudge would move to another version.
type OutdatedPin struct {
	Course, Assignment string // slugs
	Title              string
	Version            int // the one that judges it
}

// OutdatedPins returns the last assignments of the actor's courses that are not judged as the problem is published.
func (s *Service) OutdatedPins(ctx context.Context, actor access.Actor, version Version) (pins []OutdatedPin, err error) {
	rows, err := s.store.ListStaffedPins(ctx, store.ListStaffedPinsParams{UserID: actor.ID, ProblemID: version.ProblemID})
	for i := 0; i < len(rows) && err == nil; i++ {
		row := rows[i]
		var newer int
		if newer, err = s.NewerVersion(ctx, row.CourseID, version.Slug, row.ProblemVersion); newer != 0 {
			pins = append(pins, OutdatedPin{Course: row.Course, Assignment: row.Assignment, Title: row.Title, Version: row.ProblemVersion})
		}
	}
	return pins, err
}

// Reworded is Version with the wording that was last published for the same task. It judges as Version does.
func (s *Service) Reworded(ctx context.Context, problemID uuid.UUID, slug string, number int) (Version, error) {
	version, err := s.Version(ctx, problemID, slug, number)
	if err != nil {
		return Version{}, err
	}
	return s.reword(ctx, version)
}

func (s *Service) reword(ctx context.Context, version Version) (Version, error) {
	number, err := s.store.GetWordingVersion(ctx, store.GetWordingVersionParams{ProblemID: version.ProblemID, Version: version.Number})
	if err != nil || number == version.Number {
		return version, err
	}
	worded, err := s.Version(ctx, version.ProblemID, version.Slug, number)
	version.Problem = withWording(version.Problem, worded.Problem)
	return version, err
}

// withWording gives a problem those parts of another that no verdict depends on.
func withWording(problem, from problems.Problem) problems.Problem {
	problem.Title, problem.Summary, problem.Statement, problem.StatementPDF = from.Title, from.Summary, from.Statement, from.StatementPDF
	problem.Images, problem.Attachments, problem.Credits = from.Images, from.Attachments, from.Credits
	return problem
}

// published returns what students have of a problem whose draft the reader works with.
func (s *Service) published(ctx context.Context, draft Version) (Version, error) {
	version, err := s.Version(ctx, draft.ProblemID, draft.Slug, draft.Standing.Published)
	version.Standing, version.Exam = draft.Standing, draft.Exam
	return version, err
}
