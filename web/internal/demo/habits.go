package demo

import (
	"slices"
	"time"

	"gavel/web/internal/app/assignments"
)

// A try is the kind of work handed in, and the ending of its program's name.
type try string

const (
	right try = "right"
	wrong try = "wrong"
	crash try = "crash"
)

type habit int

const (
	learner habit = iota
	late
	quick
	stuck
	careless
	absent
)

var tries = map[habit][]try{
	learner: {wrong, right}, late: {right}, quick: {right}, stuck: {crash, wrong}, careless: {crash, right},
}

// The class takes these in turn, starting one further on in each assignment. So the first student, whose login is
// printed, has been wrong, has been late, and has the exam still to do.
var habits = []habit{learner, late, stuck, absent, quick, quick, careless, quick, learner, quick, quick}

func habitOf(student, assignment int) habit { return habits[(student+assignment)%len(habits)] }

// studentWith names the last student who has a habit in an assignment.
func (c *Course) studentWith(wanted habit, assignment int) (username string) {
	for i, student := range c.students {
		if habitOf(i, assignment) == wanted {
			username = student.Username
		}
	}
	return username
}

// handIn is one student's try at each problem of an assignment.
type handIn struct {
	student int
	try     try
	first   bool
	at      time.Time
}

// schedule spreads the class's work over the time that an assignment has been open, earliest first.
func (c *Course) schedule(rules assignments.Rules, assignment int) (all []handIn) {
	end := c.start
	if rules.DueAt.Before(end) {
		end = rules.DueAt
	}
	step := end.Sub(rules.OpensAt) / (studentCount + 2)
	for student := range c.students {
		h := habitOf(student, assignment)
		// Multiplying by a number coprime to the size of the class shuffles it.
		at := rules.OpensAt.Add(step * time.Duration(1+student*7%studentCount))
		if h == late {
			at = rules.DueAt.Add(time.Duration(5+2*student) * time.Hour)
		}
		for i, try := range tries[h] {
			if at.Before(c.start) {
				all = append(all, handIn{student, try, i == 0, at.Add(time.Duration(i) * step / 5)})
			}
		}
	}
	slices.SortFunc(all, func(a, b handIn) int { return a.at.Compare(b.at) })
	return all
}
