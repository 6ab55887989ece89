package assignments

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// Create adds an assignment, with its problems pinned at their published versions.
func (s *Service) Create(ctx context.Context, actor access.Actor, courseSlug string, rules Rules) (View, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, courseSlug, enrolment.Instructor, access.Teach)
	if err != nil {
		return View{}, err
	}
	created, err := s.save(ctx, actor, View{Course: course, Assignment: enrolment.Assignment{ID: store.NewID()}}, rules, "created",
		func(q *store.Queries, row store.CreateAssignmentParams) error { return q.CreateAssignment(ctx, row) })
	if store.IsDuplicate(err, "assignments_course_id_slug_key") {
		refusal := fault.Field("slug", "%s has an assignment with the slug %q already", course.Slug, rules.Slug)
		refusal.Code = fault.Conflict
		return View{}, refusal
	}
	return created, err
}

// Update lets edit change an assignment's rules, all but its slug. Grades follow at once, and pins stay.
func (s *Service) Update(ctx context.Context, actor access.Actor, course, slug string, edit func(*Rules)) (View, error) {
	was, err := s.find(ctx, actor, course, slug, enrolment.Instructor, access.Teach)
	if err != nil {
		return View{}, err
	}
	rules := rulesOf(was.Assignment)
	edit(&rules)
	rules.Slug = was.Slug
	return s.save(ctx, actor, was, rules, "changed", func(q *store.Queries, row store.CreateAssignmentParams) error {
		if err := q.LockAssignment(ctx, row.ID); err != nil {
			return err
		}
		return q.UpdateAssignment(ctx, store.UpdateAssignmentParams(row))
	})
}

func (s *Service) save(
	ctx context.Context, actor access.Actor, was View, rules Rules, verb string,
	write func(*store.Queries, store.CreateAssignmentParams) error,
) (View, error) {
	var found flaws
	row := rules.row(&found)
	row.ID, row.CourseID = was.ID, was.Course.ID
	problems, err := s.pinProblems(ctx, actor, was.Course, was.Assignment, rules.Problems, &found)
	if err != nil {
		return View{}, err
	}
	if err := found.err(); err != nil {
		return View{}, err
	}
	saved := View{Course: was.Course}
	err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
		if err := write(q, row); err != nil {
			return err
		}
		if err := replaceProblems(ctx, q, row.ID, problems); err != nil {
			return err
		}
		if saved.Assignment, err = was.Course.Assignment(ctx, q, row.Slug); err != nil {
			return err
		}
		return record(ctx, q, actor, saved, verb)
	})
	saved.Own = saved.Policy
	return saved, err
}

// Delete removes an assignment that nobody has submitted to.
func (s *Service) Delete(ctx context.Context, actor access.Actor, course, slug string) error {
	v, err := s.find(ctx, actor, course, slug, enrolment.Instructor, access.Teach)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.LockAssignment(ctx, v.ID); err != nil {
			return err
		}
		pins, err := q.ListPins(ctx, v.ID)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(pins, func(pin store.ListPinsRow) bool { return pin.Submissions > 0 }) {
			return fault.New(fault.Conflict, "%s has submissions, so it cannot be deleted: give its problems 0 points instead", slug)
		}
		if err := q.DeleteAssignment(ctx, v.ID); err != nil {
			return err
		}
		return record(ctx, q, actor, v, "deleted")
	})
}

// record logs the rules in full, so that an earlier entry tells what they were before.
func record(ctx context.Context, q *store.Queries, actor access.Actor, v View, verb string) error {
	p := v.Policy
	var summary strings.Builder
	fmt.Fprintf(&summary, "Assignment %s %s: opens %s, due %s, %g%% a day for %d late days, attempt limit %d, keeps the %s, languages %v, exam %t",
		v.Slug, verb, v.clock(p.OpensAt), v.clock(p.DueAt), p.PercentPerDay, p.MaxDays, p.MaxAttempts, p.Keep, v.Languages, v.Exam)
	for _, problem := range v.Problems {
		fmt.Fprintf(&summary, "; %s version %d for %s points", problem.Slug, problem.Version, problem.Points)
	}
	return audit.Record(ctx, q, actor, audit.Change{Area: audit.Results, Action: "assignment_" + verb, Summary: summary.String(), Course: v.Course.ID})
}
