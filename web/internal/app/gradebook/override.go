package gradebook

import (
	"context"
	"fmt"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
)

const (
	maxOverridePoints = 1_000_000
	maxReasonLength   = 1000
)

// NewOverride is a grade to set by hand. Points above the assignment's are extra credit.
type NewOverride struct {
	Points float64
	Reason string // shown to the student
	Guard  OverrideGuard
}

// OverrideGuard, if set, sees the stored override, or nil, while nobody else can change it. An error stops the change.
type OverrideGuard func(*Override) error

func (o NewOverride) check() error {
	switch {
	case !(o.Points >= 0 && o.Points <= maxOverridePoints): // written so that NaN fails
		return fault.Field("points", "points must be a number from 0 to %d", maxOverridePoints)
	case o.Reason == "":
		return fault.Field("reason", "give a reason: the student will read it")
	}
	return fault.CheckLine("reason", o.Reason, maxReasonLength)
}

// SetOverride replaces a student's points for an assignment, whatever they submit afterwards.
func (s *Service) SetOverride(ctx context.Context, actor access.Actor, courseSlug, username, assignmentSlug string, input NewOverride) (Detail, error) {
	return s.changeOverride(ctx, actor, courseSlug, username, assignmentSlug, input.Guard, func(tx *store.Queries, d Detail) (audit.Change, error) {
		input.Reason = strings.TrimSpace(input.Reason)
		if err := input.check(); err != nil {
			return audit.Change{}, err
		}
		// The student would not see it, and their total would differ from the gradebook's.
		if d.Grade.Unopened {
			return audit.Change{}, fault.New(fault.Conflict, "%s has not opened, so it has no grades yet", assignmentSlug)
		}
		points := grading.PointsOf(input.Points)
		change := audit.Change{Action: "grade_overridden", Summary: fmt.Sprintf("set by hand from %s to %s: %s", d.Grade.Points, points, input.Reason)}
		return change, tx.SetGradeOverride(ctx, store.SetGradeOverrideParams{
			AssignmentID: d.Grade.Assignment.ID, UserID: d.Student.ID, Hundredths: int(points), Reason: input.Reason, AuthorID: actor.ID,
		})
	})
}

// RemoveOverride lets the submissions decide a grade again.
func (s *Service) RemoveOverride(ctx context.Context, actor access.Actor, courseSlug, username, assignmentSlug string, guard OverrideGuard) (Detail, error) {
	return s.changeOverride(ctx, actor, courseSlug, username, assignmentSlug, guard, func(tx *store.Queries, d Detail) (audit.Change, error) {
		removed, err := tx.RemoveGradeOverride(ctx, store.RemoveGradeOverrideParams{AssignmentID: d.Grade.Assignment.ID, UserID: d.Student.ID})
		if store.IsNotFound(err) {
			err = fault.New(fault.NotFound, "this grade has no override")
		}
		summary := fmt.Sprintf("no longer set by hand to %s, so it is %s", grading.Points(removed), d.Grade.Computed())
		return audit.Change{Action: "override_removed", Summary: summary}, err
	})
}

// changeOverride authorises and audits a change, and returns the grade after it.
func (s *Service) changeOverride(ctx context.Context, actor access.Actor, courseSlug, username, assignmentSlug string,
	guard OverrideGuard, write func(*store.Queries, Detail) (audit.Change, error),
) (Detail, error) {
	course, assignment, err := s.find(ctx, actor, courseSlug, assignmentSlug, enrolment.Assistant, access.Teach)
	if err != nil {
		return Detail{}, err
	}
	student, err := s.student(ctx, actor, course, username)
	if err != nil {
		return Detail{}, err
	}
	err = s.store.InTx(ctx, func(tx *store.Queries) error {
		if err := tx.LockAssignment(ctx, assignment.ID); err != nil {
			return err
		}
		found, err := readRecords(ctx, tx, []Student{student}, []enrolment.Assignment{assignment})
		if err != nil {
			return err
		}
		before := Detail{Student: student, Grade: found.grade(&assignment, student.ID)}
		if guard != nil {
			if err := guard(before.Grade.Override); err != nil {
				return err
			}
		}
		change, err := write(tx, before)
		if err != nil {
			return err
		}
		change.Area, change.Course, change.User = audit.Results, course.ID, student.ID
		change.Summary = fmt.Sprintf("Grade for %s in %s %s", assignment.Slug, course.Slug, change.Summary)
		return audit.Record(ctx, tx, actor, change)
	})
	if err != nil {
		return Detail{}, err
	}
	return s.detail(ctx, actor, course, student, assignment)
}
