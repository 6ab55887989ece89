package assignments

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/submissions"
)

// ItemField names a part of the problem at an index in a refusal's details.
func ItemField(index int, part string) string { return fmt.Sprintf("problems[%d].%s", index, part) }

// pinProblems checks the items. Those that the assignment has keep their versions, and the others get the published one.
func (s *Service) pinProblems(ctx context.Context, actor access.Actor, course enrolment.Course, was enrolment.Assignment, items []Item, f *flaws) ([]store.AssignProblemParams, error) {
	if len(items) == 0 || len(items) > MaxProblems {
		f.addIf(true, "problems", "choose 1 to %d problems", MaxProblems)
		return nil, nil
	}
	var rows []store.AssignProblemParams
	for i, item := range items {
		item.Problem = strings.TrimSpace(item.Problem)
		before := len(*f)
		f.addIf(!within(item.Points, maxPoints), ItemField(i, "points"), "the points of problem %d must be a number from 0 to %d", i+1, maxPoints)
		f.addIf(!within(item.SheetQuestions, submissions.MaxQuestions), ItemField(i, "sheet_questions"),
			"a sheet has 1 to %d questions, and problem %d asks for %d", submissions.MaxQuestions, i+1, item.SheetQuestions)
		if len(*f) > before {
			continue
		}
		row, err := s.pin(ctx, actor, course, was, item)
		if err != nil && fault.From(err).Code == fault.Internal {
			return nil, err
		}
		f.add(ItemField(i, "problem"), err)
		f.addIf(err == nil && holds(rows, row.ProblemID), ItemField(i, "problem"), "%s is in the assignment twice", item.Problem)
		row.AssignmentID, row.Position = was.ID, i
		row.Hundredths, row.SheetQuestions = int(grading.PointsOf(item.Points)), item.SheetQuestions
		rows = append(rows, row)
	}
	return rows, nil
}

func holds(rows []store.AssignProblemParams, problem uuid.UUID) bool {
	return slices.ContainsFunc(rows, func(row store.AssignProblemParams) bool { return row.ProblemID == problem })
}

func (s *Service) pin(ctx context.Context, actor access.Actor, course enrolment.Course, was enrolment.Assignment, item Item) (row store.AssignProblemParams, err error) {
	var drawable int
	if i := slices.IndexFunc(was.Problems, func(p enrolment.Assigned) bool { return p.Slug == item.Problem }); i >= 0 {
		row.ProblemID, row.ProblemVersion, drawable = was.Problems[i].ProblemID, was.Problems[i].Version, was.Problems[i].SheetQuestions
	} else if row.ProblemID, row.ProblemVersion, err = s.published(ctx, actor, course, item.Problem); err != nil {
		return row, err
	}
	if item.SheetQuestions <= drawable {
		return row, nil
	}
	// The instructor learns now, and not from a student, that no sheet can be drawn.
	version, err := s.catalog.Version(ctx, row.ProblemID, item.Problem, row.ProblemVersion)
	if err == nil {
		_, err = s.catalog.DrawSheet(ctx, actor, version, item.SheetQuestions)
	}
	return row, err
}

func (s *Service) published(ctx context.Context, actor access.Actor, course enrolment.Course, slug string) (uuid.UUID, int, error) {
	if _, err := s.catalog.Current(ctx, actor, slug); err != nil {
		return uuid.Nil, 0, err
	}
	problem, err := s.store.GetProblem(ctx, slug)
	switch {
	case err != nil:
		return uuid.Nil, 0, err
	case problem.PublishedVersion == nil:
		return uuid.Nil, 0, fault.New(fault.Invalid, "%s is a draft: publish it first", slug)
	case problem.CourseID != nil && *problem.CourseID != course.ID:
		return uuid.Nil, 0, fault.New(fault.Invalid, "%s is private to another course: assign a copy of it", slug)
	}
	// By assigning it, the actor shares their own problem, or their tests of a built-in one, with the course.
	if err := s.store.NoteAssigner(ctx, store.NoteAssignerParams{ProblemID: problem.ID, CourseID: course.ID, UserID: actor.ID}); err != nil {
		return uuid.Nil, 0, err
	}
	number, err := s.catalog.PublishedFor(ctx, course.ID, slug)
	return problem.ID, number, err
}

// replaceProblems refuses a change that would take submitted work out of the grades.
func replaceProblems(ctx context.Context, q *store.Queries, id uuid.UUID, rows []store.AssignProblemParams) error {
	pins, err := q.ListPins(ctx, id)
	if err != nil {
		return err
	}
	for _, pin := range pins {
		stays := slices.ContainsFunc(rows, func(row store.AssignProblemParams) bool {
			return row.ProblemID == pin.ProblemID && (row.SheetQuestions > 0) == (pin.SheetQuestions > 0)
		})
		if pin.Submissions > 0 && !stays {
			return fault.New(fault.Conflict, "%s has submissions, so it cannot be removed or change between code and sheet: give it 0 points instead", pin.Slug)
		}
	}
	others := store.UnassignOtherProblemsParams{AssignmentID: id}
	for _, row := range rows {
		if err := q.ReassignProblem(ctx, store.ReassignProblemParams(row)); err != nil {
			return err
		}
		others.Kept = append(others.Kept, row.ProblemID)
	}
	return q.UnassignOtherProblems(ctx, others)
}
