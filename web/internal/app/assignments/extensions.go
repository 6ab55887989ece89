package assignments

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/paging"
)

const maxReason = 500

// Student is one of a course's students. DueAt is nil unless they have an extension.
type Student struct {
	ID             uuid.UUID
	Username, Name string
	DueAt          *time.Time
	Reason         string // for staff only
}

// Extension gives students a later due time, from which their late days count.
type Extension struct {
	Usernames []string
	DueAt     time.Time
	Reason    string // if it is empty, an earlier extension's stays
	Guard
}

// Guard can stop a change to extensions. Both parts are optional, and run under the assignment's lock.
type Guard struct {
	Stored func([]Student) error // sees the chosen students as they stand
	Review gradebook.Review
}

// Students returns an assignment and the course's students by username, with their extensions, to its staff.
func (s *Service) Students(ctx context.Context, actor access.Actor, course, slug string) (View, []Student, error) {
	v, err := s.find(ctx, actor, course, slug, enrolment.Assistant, access.Read)
	if err != nil {
		return v, nil, err
	}
	students, err := listStudents(ctx, s.store.Queries, v)
	return v, students, err
}

func listStudents(ctx context.Context, q *store.Queries, v View) ([]Student, error) {
	rows, err := q.ListStudentsWithExtensions(ctx, store.ListStudentsWithExtensionsParams{AssignmentID: v.ID, CourseID: v.Course.ID})
	return paging.Map(rows, func(row store.ListStudentsWithExtensionsRow) Student { return Student(row) }), err
}

// changeExtensions runs a change by the course's staff under the assignment's lock.
func (s *Service) changeExtensions(ctx context.Context, actor access.Actor, course, slug string, change func(*store.Queries, View, []Student) error) error {
	found, err := s.find(ctx, actor, course, slug, enrolment.Assistant, access.Teach)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		v, err := lock(ctx, q, found)
		if err != nil {
			return err
		}
		students, err := listStudents(ctx, q, v)
		if err != nil {
			return err
		}
		return change(q, v, students)
	})
}

// pass asks the guard about making the students due at a time, or with the zero time at the class's.
func (g Guard) pass(ctx context.Context, q *store.Queries, v View, chosen []Student, dueAt time.Time) error {
	if g.Stored != nil {
		if err := g.Stored(chosen); err != nil {
			return err
		}
	}
	baseline, err := gradebook.ReadBaseline(ctx, q, v.Course, v.Assignment)
	if err != nil {
		return err
	}
	return accept(ctx, q, v, baseline.Extended(paging.Map(chosen, func(s Student) uuid.UUID { return s.ID }), dueAt), g.Review)
}

// Extend gives the extension to all its students or to none, in place of any that they have, and returns them.
func (s *Service) Extend(ctx context.Context, actor access.Actor, course, slug string, extension Extension) (chosen []Student, err error) {
	extension.Reason = strings.TrimSpace(extension.Reason)
	err = s.changeExtensions(ctx, actor, course, slug, func(q *store.Queries, v View, students []Student) (err error) {
		if chosen, err = extension.check(v, students); err != nil {
			return err
		}
		if err := extension.pass(ctx, q, v, chosen, extension.DueAt); err != nil {
			return err
		}
		for i, student := range chosen {
			chosen[i].DueAt, chosen[i].Reason = &extension.DueAt, cmp.Or(extension.Reason, student.Reason)
			if err := q.SetExtension(ctx, store.SetExtensionParams{AssignmentID: v.ID, UserID: student.ID, DueAt: extension.DueAt, Reason: chosen[i].Reason}); err != nil {
				return err
			}
			if err := audit.Record(ctx, q, actor, audit.Change{
				Area: audit.Results, Action: "extension_given", User: student.ID, Course: v.Course.ID,
				Summary: fmt.Sprintf("Extension on %s until %s", v.Slug, v.clock(extension.DueAt)),
			}); err != nil {
				return err
			}
		}
		return nil
	})
	return chosen, err
}

func (e Extension) check(v View, students []Student) ([]Student, error) {
	var f flaws
	chosen := choose(students, e.Usernames, &f)
	f.time("due_at", e.DueAt)
	f.addIf(!e.DueAt.IsZero() && !e.DueAt.After(v.Policy.DueAt), "due_at", "due_at must be after the class's due time, %s", v.clock(v.Policy.DueAt))
	f.add("reason", fault.CheckLine("reason", e.Reason, maxReason))
	return chosen, f.err()
}

func choose(students []Student, usernames []string, f *flaws) (chosen []Student) {
	const mostNamed = 10
	wanted := map[string]bool{}
	for _, username := range usernames {
		wanted[strings.ToLower(strings.TrimSpace(username))] = true
	}
	for _, student := range students {
		if key := strings.ToLower(student.Username); wanted[key] {
			chosen = append(chosen, student)
			delete(wanted, key)
		}
	}
	var unknown []string
	for username := range wanted {
		unknown = append(unknown, fmt.Sprintf("%.100q", username))
	}
	slices.Sort(unknown)
	f.addIf(len(usernames) == 0, "users", "users must include at least one student")
	f.addIf(len(unknown) > 0, "users", "the course has no student %s", strings.Join(unknown[:min(len(unknown), mostNamed)], ", "))
	return chosen
}

// RemoveExtension puts a student back on the class's due time.
func (s *Service) RemoveExtension(ctx context.Context, actor access.Actor, course, slug, username string, guard Guard) error {
	return s.changeExtensions(ctx, actor, course, slug, func(q *store.Queries, v View, students []Student) error {
		chosen := choose(students, []string{username}, new(flaws))
		if len(chosen) == 0 || chosen[0].DueAt == nil {
			return fault.New(fault.NotFound, "%q has no extension on %s", username, slug)
		}
		if err := guard.pass(ctx, q, v, chosen, time.Time{}); err != nil {
			return err
		}
		if err := q.DeleteExtension(ctx, store.DeleteExtensionParams{AssignmentID: v.ID, UserID: chosen[0].ID}); err != nil {
			return err
		}
		return audit.Record(ctx, q, actor, audit.Change{
			Area: audit.Results, Action: "extension_removed", User: chosen[0].ID, Course: v.Course.ID, Summary: "Extension on " + v.Slug + " removed",
		})
	})
}
