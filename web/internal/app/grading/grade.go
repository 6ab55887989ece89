package grading

import (
	"time"

	"github.com/google/uuid"
)

// State says whether an attempt has a score.
type State int

// The states.
const (
	Judged  State = iota
	Pending       // uses an attempt, and has no score yet
	Faulted       // the judge's error: uses no attempt, and keeps its time for a retry
)

// Attempt is a submission to one of an assignment's problems.
type Attempt struct {
	ID         uuid.UUID
	ReceivedAt time.Time
	Score      float64 // 0 to 100
	State      State
}

// Line is the arithmetic of one problem's grade: Points = Earned − Penalty.
type Line struct {
	Possible Points
	// Counted is the attempt that the grade comes from; its ID is uuid.Nil if there is none.
	Counted        Attempt
	Earned         Points // Counted.Score percent of Possible
	DaysLate       int
	PenaltyPercent float64
	Penalty        Points
	Points         Points
	// Used counts the attempts spent, and Waiting those still to get a score.
	Used, Waiting int
}

// Grade works out one problem's points from a student's attempts, in any order.
// An attempt after the close, which a moved due time can leave, is never counted.
func (p Policy) Grade(possible Points, attempts []Attempt) Line {
	line := Line{Possible: possible}
	used, waiting := 0, 0
	for _, attempt := range attempts {
		if attempt.State != Faulted {
			used++
		}
		if attempt.State != Judged {
			waiting++
			continue
		}
		if next := p.line(possible, attempt); next.DaysLate <= p.MaxDays && p.prefers(next, line) {
			line = next
		}
	}
	line.Used, line.Waiting = used, waiting
	return line
}

func (p Policy) line(possible Points, attempt Attempt) Line {
	line := Line{Possible: possible, Counted: attempt, Earned: possible.percent(attempt.Score), DaysLate: p.DaysLate(attempt.ReceivedAt)}
	line.PenaltyPercent = p.PenaltyPercent(line.DaysLate)
	line.Penalty = line.Earned.percent(line.PenaltyPercent)
	line.Points = line.Earned - line.Penalty
	return line
}

func (p Policy) prefers(next, held Line) bool {
	switch {
	case held.Counted.ID == uuid.Nil:
		return true
	case p.Keep == Last:
		return held.Counted.before(next.Counted)
	case next.Points != held.Points:
		return next.Points > held.Points
	}
	return next.Counted.before(held.Counted)
}

func (a Attempt) before(b Attempt) bool {
	if !a.ReceivedAt.Equal(b.ReceivedAt) {
		return a.ReceivedAt.Before(b.ReceivedAt)
	}
	return a.ID.String() < b.ID.String()
}

// Total is an assignment's points: the sum of its problems', unless staff have overridden that.
func Total(lines []Line, override *Points) (total Points) {
	if override != nil {
		return *override
	}
	for _, line := range lines {
		total += line.Points
	}
	return total
}
