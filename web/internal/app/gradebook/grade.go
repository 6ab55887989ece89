package gradebook

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

// Grade is one student's points for one assignment, with their arithmetic.
type Grade struct {
	Assignment *enrolment.Assignment
	Policy     grading.Policy // the student's own, with their extension
	Lines      []grading.Line // in step with Assignment.Problems
	// Withheld lists the places in Lines that lack marks which an exam keeps from the student.
	Withheld []int
	Override *Override
	// Unopened says that students cannot see the assignment. It has no Points then, even if it was open once.
	Unopened bool
	Points   grading.Points
}

// Override is a grade that staff set by hand.
type Override struct {
	Points         grading.Points
	Reason, Author string
	At             time.Time
}

// Computed is what the submissions earn, whether or not an override replaces it.
func (g Grade) Computed() grading.Points { return grading.Total(g.Lines, nil) }

// Extended reports whether the student is due later than the class.
func (g Grade) Extended() bool { return g.Policy.DueAt.After(g.Assignment.Policy.DueAt) }

// Late reports whether a submission that counts was late.
func (g Grade) Late() bool {
	return slices.ContainsFunc(g.Lines, func(line grading.Line) bool { return line.DaysLate > 0 })
}

// Judging reports whether a submission is still to get a score.
func (g Grade) Judging() bool {
	return slices.ContainsFunc(g.Lines, func(line grading.Line) bool { return line.Waiting > 0 })
}

// Submitted reports whether the student has handed anything in.
func (g Grade) Submitted() bool {
	return slices.ContainsFunc(g.Lines, func(line grading.Line) bool { return line.Used+line.Waiting > 0 })
}

// Graded reports whether Points says anything yet. It does not while nothing counts and something still may.
func (g Grade) Graded(now time.Time) bool {
	if g.Unopened {
		return false
	}
	counts := slices.ContainsFunc(g.Lines, func(line grading.Line) bool { return line.Counted.ID != uuid.Nil })
	return counts || g.Override != nil || g.Policy.IsClosed(now) && !g.Judging() && len(g.Withheld) == 0
}
