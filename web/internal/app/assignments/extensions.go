package assignments

import (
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
	Reason    string
}

// Students returns an assignment and the course's students by username, with their extensions, to its staff.
func (s *Service) Students(ctx context.Context, actor access.Actor, course, slug string) (View, []Student, error) {
	return s.students(ctx, actor, access.Read, course, slug)
}

func (s *Service) students(ctx context.Context, actor access.Actor, scope access.Scope, course, slug string) (View, []Student, error) {
	v, err := s.find(ctx, actor, course, slug, enrolment.Assistant, scope)
	if err != nil {
		return v, nil, err
	}
	rows, err := s.store.ListStudentsWithExtensions(ctx, store.ListStudentsWithExtensionsParams{AssignmentID: v.ID, CourseID: v.Course.ID})
	students := make([]Student, len(rows))
	for i, row := range rows {
		students[i] = Student(row)
	}
	return v, students, err
}

// Extend gives the extension to all its students or to none, in place of any that they have, and returns them.
func (s *Service) Extend(ctx context.Context, actor access.Actor, course, slug string, extension Extension) ([]Student, error) {
	v, students, err := s.students(ctx, actor, access.Teach, course, slug)
	if err != nil {
		return nil, err
	}
	var f flaws
	reason := strings.TrimSpace(extension.Reason)
	chosen := choose(students, extension.Usernames, &f)
	f.time("due_at", extension.DueAt)
	f.addIf(!extension.DueAt.IsZero() && !extension.DueAt.After(v.Policy.DueAt), "due_at", "due_at must be after the class's due time, %s", v.clock(v.Policy.DueAt))
	f.add("reason", fault.CheckLine("reason", reason, maxReason))
	if err := f.err(); err != nil {
		return nil, err
	}
	return chosen, s.store.InTx(ctx, func(q *store.Queries) error {
		for i, student := range chosen {
			chosen[i].DueAt, chosen[i].Reason = &extension.DueAt, reason
			if err := q.SetExtension(ctx, store.SetExtensionParams{AssignmentID: v.ID, UserID: student.ID, DueAt: extension.DueAt, Reason: reason}); err != nil {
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
}

// choose keeps the students' order, so that parallel extensions lock their rows in one order.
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
	f.addIf(len(usernames) == 0, "users", "users is missing: name at least one student")
	f.addIf(len(unknown) > 0, "users", "the course has no student %s", strings.Join(unknown[:min(len(unknown), mostNamed)], ", "))
	return chosen
}

// RemoveExtension puts a student back on the class's due time.
func (s *Service) RemoveExtension(ctx context.Context, actor access.Actor, course, slug, username string) error {
	v, students, err := s.students(ctx, actor, access.Teach, course, slug)
	if err != nil {
		return err
	}
	missing := fault.New(fault.NotFound, "%q has no extension on %s", username, slug)
	chosen := choose(students, []string{username}, new(flaws))
	if len(chosen) == 0 {
		return missing
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		removed, err := q.DeleteExtension(ctx, store.DeleteExtensionParams{AssignmentID: v.ID, UserID: chosen[0].ID})
		if err != nil {
			return err
		}
		if removed == 0 {
			return missing
		}
		return audit.Record(ctx, q, actor, audit.Change{
			Area: audit.Results, Action: "extension_removed", User: chosen[0].ID, Course: v.Course.ID, Summary: "Extension on " + v.Slug + " removed",
		})
	})
}
