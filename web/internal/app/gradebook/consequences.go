package gradebook

import (
	"fmt"
	"slices"
	"time"

	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

const clockLayout = "2 Jan 2006 15:04 MST"

func (a *Affected) say(format string, args ...any) {
	a.Consequences = append(a.Consequences, fmt.Sprintf(format, args...))
}

func (a *Affected) restrict(format string, args ...any) {
	a.restricted = true
	a.say(format, args...)
}

func (a *Affected) shutOut(format string, args ...any) {
	a.ShutOut = true
	a.say(format, args...)
}

func (g Grade) standing(now time.Time) string {
	if !g.Graded(now) {
		return "none"
	}
	return g.Points.String() + " of " + g.Assignment.Possible().String()
}

// lossOf is what deleting an assignment takes from a student.
func lossOf(student Student, grade Grade, now time.Time) Affected {
	a := Affected{Student: student, Assignment: grade.Assignment, From: grade.Points}
	if grade.Override != nil {
		a.say("The grade of %s that was set by hand is deleted.", grade.Override.Points)
	} else if grade.Graded(now) {
		a.say("The grade of %s is deleted.", grade.standing(now))
	}
	if grade.Extended() {
		a.say("Their extension is deleted.")
	}
	if grade.Policy.IsOpen(now) {
		a.shutOut("They can no longer hand in.")
	}
	return a
}

func changeOf(student Student, before, after Grade, now time.Time) Affected {
	a := Affected{Student: student, Assignment: after.Assignment, From: before.Points, To: after.Points}
	if from, to := before.standing(now), after.standing(now); from != to {
		a.say("The grade goes from %s to %s.", from, to)
	}
	switch wasOpen := before.Policy.IsOpen(now); {
	case wasOpen && after.Unopened:
		a.shutOut("They cannot see it or hand in until %s.", after.Policy.OpensAt.In(after.Policy.Zone).Format(clockLayout))
	case wasOpen && after.Policy.IsClosed(now):
		a.shutOut("They can no longer hand in.")
	case wasOpen:
		a.compareTimes(before.Policy, after.Policy, now)
		a.compareRules(before, after, now)
		a.compareProblems(before, after)
	case before.Unopened && before.Extended(): // it was promised to them
		a.compareTimes(before.Policy, after.Policy, now)
	}
	return a
}

func (a *Affected) compareTimes(before, after grading.Policy, now time.Time) {
	clock := func(at time.Time) string { return at.In(after.Zone).Format(clockLayout) }
	if after.DueAt.Before(before.DueAt) && (before.DueAt.After(now) || after.PercentPerDay > 0) {
		a.restrict("It is due on %s in place of %s.", clock(after.DueAt), clock(before.DueAt))
	}
	if after.ClosesAt().Before(before.ClosesAt()) && (before.MaxDays > 0 || after.MaxDays > 0) {
		a.restrict("Work is taken until %s in place of %s.", clock(after.ClosesAt()), clock(before.ClosesAt()))
	}
}

func (a *Affected) compareRules(before, after Grade, now time.Time) {
	was, is := before.Policy, after.Policy
	if is.MaxAttempts > 0 && (was.MaxAttempts == 0 || is.MaxAttempts < was.MaxAttempts) {
		a.restrict("The attempts at each problem are limited to %d.", is.MaxAttempts)
	}
	if is.PercentPerDay > was.PercentPerDay && now.After(is.DueAt) {
		a.restrict("Each late day takes %g%% in place of %g%%.", is.PercentPerDay, was.PercentPerDay)
	}
	if was.Keep == grading.Best && is.Keep == grading.Last && before.Submitted() {
		a.restrict("Their last attempt counts in place of their best.")
	}
	allowed := after.Assignment.Languages
	dropped := slices.ContainsFunc(before.Assignment.Languages, func(id string) bool { return !slices.Contains(allowed, id) })
	if len(allowed) > 0 && (dropped || len(before.Assignment.Languages) == 0) {
		a.restrict("They lose a language that they could use.")
	}
}

func (a *Affected) compareProblems(before, after Grade) {
	for i, problem := range before.Assignment.Problems {
		spent := func(p grading.Policy) bool { return p.MaxAttempts > 0 && before.Lines[i].Used >= p.MaxAttempts }
		stays := slices.ContainsFunc(after.Assignment.Problems, func(p enrolment.Assigned) bool { return p.ProblemID == problem.ProblemID })
		if !stays {
			a.shutOut("They can no longer hand in %s.", problem.Title)
		} else if spent(after.Policy) && !spent(before.Policy) {
			a.shutOut("They have no attempts left at %s.", problem.Title)
		}
	}
}
