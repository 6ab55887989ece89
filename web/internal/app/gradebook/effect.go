package gradebook

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

// Effect is what a change to assignments, extensions or a course's time zone does to its students.
type Effect struct {
	Students []Affected
	Notes    []string // sentences about the whole class
	// Resitting are the students whose exam starts afresh, because its answers were, or will be, open to them for a time.
	Resitting []uuid.UUID
}

// IsEmpty reports whether there is nothing to say.
func (e *Effect) IsEmpty() bool { return len(e.Students)+len(e.Notes) == 0 }

// Affected is one student in one assignment.
type Affected struct {
	Student
	Assignment   *enrolment.Assignment
	From, To     grading.Points
	ShutOut      bool // of the assignment, or of one of its problems
	Consequences []string

	restricted bool // they have less time, or fewer attempts or languages
}

// Review sees an Effect before the change is saved, and stops the change by returning an error.
type Review func(Effect) error

// Check calls the review. The nil Review lets every change pass.
func (r Review) Check(effect Effect) error {
	if r == nil {
		return nil
	}
	return r(effect)
}

// Baseline is a class's work as it stands, to measure changes against. It is read once, so that a verdict which
// arrives meanwhile is not taken for a change's doing.
type Baseline struct {
	book  Book
	found records
}

// ReadBaseline reads every student's work on the assignments. The caller has checked that the actor is staff.
func ReadBaseline(ctx context.Context, q *store.Queries, course enrolment.Course, assignments ...enrolment.Assignment) (Baseline, error) {
	students, err := listStudents(ctx, q, course, "")
	if err != nil {
		return Baseline{}, err
	}
	found, err := readRecords(ctx, q, students, assignments)
	return Baseline{found.book(course, students, assignments), found}, err
}

// Edited is the effect of the assignments becoming these. One that is not among them is deleted.
func (b Baseline) Edited(edited ...enrolment.Assignment) (effect Effect) {
	for column, was := range b.book.Assignments {
		i := slices.IndexFunc(edited, func(a enrolment.Assignment) bool { return a.ID == was.ID })
		for _, row := range b.book.Rows {
			if i < 0 {
				effect.add(lossOf(row.Student, row.Grades[column], b.book.At))
			} else {
				effect.compare(row.Student, row.Grades[column], b.found.grade(&edited[i], row.ID), b.book.At)
			}
		}
		if i >= 0 && len(b.book.Rows) > 0 {
			effect.noteExam(was, edited[i], b.book.At)
		}
	}
	return effect
}

// Extended is the effect of making students due at a time, or with the zero time at the class's. It lists only
// those who lose by it: the gain of the others is what an extension is for.
func (b Baseline) Extended(users []uuid.UUID, dueAt time.Time) (effect Effect) {
	after := b.found
	after.extensions = maps.Clone(after.extensions)
	for _, row := range b.book.Rows {
		if !slices.Contains(users, row.ID) {
			continue
		}
		for _, before := range row.Grades {
			after.extensions[cell{before.Assignment.ID, row.ID}] = dueAt
			effect.compare(row.Student, before, after.grade(before.Assignment, row.ID), b.book.At)
		}
	}
	effect.Students = slices.DeleteFunc(effect.Students, func(a Affected) bool { return a.To >= a.From && !a.ShutOut && !a.restricted })
	return effect
}

// ZoneEffect is the effect of moving a course to another time zone. The caller has checked that the actor is its instructor.
func ZoneEffect(ctx context.Context, q *store.Queries, course enrolment.Course, zone *time.Location) (Effect, error) {
	assignments, err := course.Assignments(ctx, q)
	if err != nil {
		return Effect{}, err
	}
	baseline, err := ReadBaseline(ctx, q, course, assignments...)
	if err != nil {
		return Effect{}, err
	}
	moved := slices.Clone(assignments)
	for i := range moved {
		moved[i].Policy.Zone = zone
	}
	effect := baseline.Edited(moved...)
	for _, a := range assignments {
		was, now := a.Policy.DueAt.In(course.Zone), a.Policy.DueAt.In(zone)
		if !a.Policy.IsClosed(baseline.book.At) && was.Format(time.DateTime) != now.Format(time.DateTime) {
			effect.Notes = append(effect.Notes, fmt.Sprintf("%s stays due at the same instant, which reads %s in place of %s.",
				a.Title, now.Format(clockLayout), was.Format(clockLayout)))
		}
	}
	return effect, nil
}

func (e *Effect) add(affected Affected) {
	if len(affected.Consequences) > 0 {
		e.Students = append(e.Students, affected)
	}
}

func (e *Effect) compare(student Student, before, after Grade, now time.Time) {
	e.add(changeOf(student, before, after, now))
	sits := func(g Grade) bool { return g.Assignment.Exam && g.Policy.IsOpen(now) }
	if after.Assignment.Exam && !after.Policy.IsClosed(now) && (!sits(before) || !sits(after)) {
		e.Resitting = append(e.Resitting, student.ID)
	}
}

func (e *Effect) noteExam(before, after enrolment.Assignment, now time.Time) {
	hasSheets := slices.ContainsFunc(before.Problems, func(p enrolment.Assigned) bool { return p.SheetQuestions > 0 })
	switch {
	case !before.Policy.IsOpen(now) || !after.Policy.IsOpen(now):
	case before.Exam && !after.Exam:
		e.Notes = append(e.Notes, "Every student can look up the answers at once, while they can still hand in.")
	case !before.Exam && after.Exam && hasSheets:
		e.Notes = append(e.Notes, "Every student who has a sheet that is not handed in gets a fresh one in its place.")
	}
}
