package assignments

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
)

// Create adds an assignment, with its problems pinned at their published versions.
func (s *Service) Create(ctx context.Context, actor access.Actor, courseSlug string, rules Rules) (View, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, courseSlug, enrolment.Instructor, access.Teach)
	if err != nil {
		return View{}, err
	}
	rows, err := s.check(ctx, actor, View{Course: course, Assignment: enrolment.Assignment{ID: store.NewID()}}, rules)
	if err != nil {
		return View{}, err
	}
	var created View
	err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
		if err := q.CreateAssignment(ctx, rows.assignment); err != nil {
			return err
		}
		if created, err = rows.storeProblems(ctx, q, course); err != nil {
			return err
		}
		return record(ctx, q, actor, created, "created")
	})
	if store.IsDuplicate(err, "assignments_course_id_slug_key") {
		refusal := fault.Field("slug", "slug %q is taken: %s has an assignment of that name already", rules.Slug, course.Slug)
		refusal.Code = fault.Conflict
		return View{}, refusal
	}
	return created, err
}

// Update is Edit for a change that cannot fail, whomever it affects.
func (s *Service) Update(ctx context.Context, actor access.Actor, course, slug string, edit func(*Rules)) (View, error) {
	return s.Edit(ctx, actor, course, slug, nil, func(_ View, rules *Rules) error {
		edit(rules)
		return nil
	})
}

var errOvertaken = errors.New("another edit was saved first")

// Edit lets edit change an assignment's rules, all but its slug. Grades follow at once, and pins stay. If another
// edit is saved meanwhile, edit is called again on the result. If review refuses, the View is what would have been saved.
func (s *Service) Edit(ctx context.Context, actor access.Actor, course, slug string, review gradebook.Review, edit func(stored View, rules *Rules) error) (View, error) {
	for {
		was, err := s.find(ctx, actor, course, slug, enrolment.Instructor, access.Teach)
		if err != nil {
			return View{}, err
		}
		rules := rulesOf(was.Assignment)
		if err := edit(was, &rules); err != nil {
			return View{}, err
		}
		rules.Slug = was.Slug
		rows, err := s.check(ctx, actor, was, rules)
		if err != nil {
			return View{}, err
		}
		var saved View
		err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
			saved, err = rows.replace(ctx, q, actor, was, review)
			return err
		})
		if !errors.Is(err, errOvertaken) {
			return saved, err
		}
	}
}

// checkedRows are Rules, ready to store.
type checkedRows struct {
	assignment store.CreateAssignmentParams
	problems   []store.AssignProblemParams
}

// check runs outside the assignment's lock, since drawing a trial sheet may wait for a worker.
func (s *Service) check(ctx context.Context, actor access.Actor, was View, rules Rules) (rows checkedRows, err error) {
	var found flaws
	rows.assignment = rules.row(&found)
	rows.assignment.ID, rows.assignment.CourseID = was.ID, was.Course.ID
	if rows.problems, err = s.pinProblems(ctx, actor, was.Course, was.Assignment, rules.Problems, &found); err != nil {
		return rows, err
	}
	return rows, found.err()
}

func (r checkedRows) storeProblems(ctx context.Context, q *store.Queries, course enrolment.Course) (View, error) {
	if err := replaceProblems(ctx, q, r.assignment.ID, r.problems); err != nil {
		return View{}, err
	}
	saved, err := course.Assignment(ctx, q, r.assignment.Slug)
	return View{Assignment: saved, Course: course, Own: saved.Policy}, err
}

func (r checkedRows) replace(ctx context.Context, q *store.Queries, actor access.Actor, was View, review gradebook.Review) (View, error) {
	locked, err := lock(ctx, q, was)
	if err != nil {
		return View{}, err
	}
	if !reflect.DeepEqual(locked.Assignment, was.Assignment) {
		return View{}, errOvertaken
	}
	baseline, err := gradebook.ReadBaseline(ctx, q, was.Course, was.Assignment)
	if err != nil {
		return View{}, err
	}
	if err := q.UpdateAssignment(ctx, store.UpdateAssignmentParams(r.assignment)); err != nil {
		return View{}, err
	}
	saved, err := r.storeProblems(ctx, q, was.Course)
	if err != nil {
		return View{}, err
	}
	// A release was for the sitting that had ended.
	if saved.AnswersReleased && !saved.Policy.IsClosed(time.Now()) {
		saved.AnswersReleased = false
		if err := q.SetAnswersReleased(ctx, store.SetAnswersReleasedParams{ID: saved.ID}); err != nil {
			return View{}, err
		}
	}
	if err := accept(ctx, q, saved, baseline.Edited(saved.Assignment), review); err != nil {
		return saved, err
	}
	return saved, record(ctx, q, actor, saved, "changed")
}

// lock holds back submissions and other edits until the transaction ends, and returns the assignment as it is then.
func lock(ctx context.Context, q *store.Queries, v View) (_ View, err error) {
	if err := q.LockAssignment(ctx, v.ID); err != nil {
		return View{}, err
	}
	v.Assignment, err = v.Course.Assignment(ctx, q, v.Slug)
	return v, err
}

// accept has a change's effect reviewed, and takes back the sheets that the change must not bring back into play.
func accept(ctx context.Context, q *store.Queries, v View, effect gradebook.Effect, review gradebook.Review) error {
	if err := review.Check(effect); err != nil {
		return err
	}
	return q.WithdrawSheets(ctx, store.WithdrawSheetsParams{AssignmentID: v.ID, UserIds: effect.Resitting})
}

// Delete removes an assignment that nobody has submitted to.
func (s *Service) Delete(ctx context.Context, actor access.Actor, course, slug string, review gradebook.Review) error {
	found, err := s.find(ctx, actor, course, slug, enrolment.Instructor, access.Teach)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		v, err := lock(ctx, q, found)
		if err != nil {
			return err
		}
		pins, err := q.ListPins(ctx, v.ID)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(pins, func(pin store.ListPinsRow) bool { return pin.Submissions > 0 }) {
			return fault.New(fault.Conflict, "%s has submissions, so it cannot be deleted: give its problems 0 points instead", slug)
		}
		baseline, err := gradebook.ReadBaseline(ctx, q, v.Course, v.Assignment)
		if err != nil {
			return err
		}
		if err := review.Check(baseline.Edited()); err != nil {
			return err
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
