// Package grading computes lateness and grades. Its functions are pure, and
// every page and export gets its figures from them.
package grading

import "time"

// Keep says which of a student's attempts counts.
type Keep string

// The choices.
const (
	Best Keep = "best" // the most points after lateness; the earliest of equals
	Last Keep = "last"
)

// Policy is an assignment's rules for one student.
type Policy struct {
	Zone           *time.Location // the course's
	OpensAt, DueAt time.Time
	// Each started day late takes PercentPerDay of the earned points, without compounding, for up to MaxDays.
	PercentPerDay float64
	MaxDays       int
	MaxAttempts   int // for each problem; 0 for any number
	Keep          Keep
}

// Extended applies a student's extension. One that the due time has since overtaken does not shorten it.
func (p Policy) Extended(dueAt time.Time) Policy {
	if dueAt.After(p.DueAt) {
		p.DueAt = dueAt
	}
	return p
}

// endOfDay is when so many late days are over. Days follow the course's wall
// clock, so one across a clock change has 23 or 25 hours.
func (p Policy) endOfDay(days int) time.Time {
	if days == 0 {
		return p.DueAt // AddDate may pick the other of two times that share a reading
	}
	return p.DueAt.In(p.Zone).AddDate(0, 0, days)
}

// ClosesAt is the last instant at which work is taken.
func (p Policy) ClosesAt() time.Time { return p.endOfDay(p.MaxDays) }

// IsOpen reports whether work received at that time is taken, late or not.
func (p Policy) IsOpen(at time.Time) bool { return !at.Before(p.OpensAt) && !p.IsClosed(at) }

// IsClosed reports whether the last late day is over.
func (p Policy) IsClosed(at time.Time) bool { return at.After(p.ClosesAt()) }

// DaysLate counts the started days after the due time. The due instant itself is on time.
func (p Policy) DaysLate(received time.Time) int {
	// An estimate from below, since no zone has shifted by two days.
	days := max(int(received.Sub(p.DueAt)/(24*time.Hour))-2, 0)
	for received.After(p.endOfDay(days)) {
		days++
	}
	return days
}

// PenaltyPercent is the share of the earned points that so many late days take.
func (p Policy) PenaltyPercent(daysLate int) float64 {
	if daysLate > p.MaxDays {
		return 100
	}
	return min(float64(daysLate)*p.PercentPerDay, 100)
}
