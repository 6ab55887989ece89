package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
)

// What a file for an LMS does where there is no grade yet. An empty cell erases the score that the LMS has, and a 0 replaces it.
const (
	UngradedOmit  = "omit"
	UngradedZero  = "zero"
	UngradedEmpty = "empty"
)

// What a file does with points above an assignment's own.
const (
	ExtraKeep = "keep"
	ExtraCap  = "cap"
)

// moodleMaximum is the most that Moodle takes in an import, unless the site allows more.
const moodleMaximum = grading.Points(100 * 100)

// ExportOptions asks for a file. All but the format may be empty.
type ExportOptions struct {
	Format      string
	Assignment  string // a slug, for that one only
	Ungraded    string
	ExtraCredit string
}

// ExportPlan is what a file holds and lacks.
type ExportPlan struct {
	Format   Format
	Book     Book // what it holds
	Gaps     []Gap
	Absent   []Student // left out, for they have no grade at all
	Extras   []Extra
	Warnings []string // sentences
	// Refusal is set while the file would fail to import, and the options do not say what to do about it.
	Refusal error

	only string
}

// Gap is an opened assignment in which some students have no grade yet.
type Gap struct {
	Assignment       enrolment.Assignment
	Graded, Ungraded int
	LeftOut          bool
}

// Extra is a grade above its assignment's points.
type Extra struct {
	Student
	Grade Grade
}

func (o ExportOptions) check() (Format, error) {
	i := slices.IndexFunc(Formats, func(f Format) bool { return f.Name == o.Format })
	switch {
	case i < 0:
		return Format{}, fault.Field("format", "format must be one of %s", strings.Join(paging.Map(Formats, func(f Format) string { return f.Name }), ", "))
	case !slices.Contains([]string{"", UngradedOmit, UngradedZero, UngradedEmpty}, o.Ungraded):
		return Format{}, fault.Field("ungraded", "ungraded must be %s, %s or %s", UngradedOmit, UngradedZero, UngradedEmpty)
	case !slices.Contains([]string{"", ExtraKeep, ExtraCap}, o.ExtraCredit):
		return Format{}, fault.Field("extra_credit", "extra_credit must be %s or %s", ExtraKeep, ExtraCap)
	case !Formats[i].ForLMS && o.Ungraded+o.ExtraCredit != "":
		return Format{}, fault.Field("format", "format %s takes neither ungraded nor extra_credit, which are for an LMS", o.Format)
	}
	return Formats[i], nil
}

func planExport(book Book, options ExportOptions) (plan ExportPlan, err error) {
	if plan.Format, err = options.check(); err != nil {
		return plan, err
	}
	plan.Book, plan.only = book, strings.ToLower(options.Assignment)
	if plan.only != "" {
		plan.Book = book.keeping(func(column int) bool { return book.Assignments[column].Slug == plan.only })
		if len(plan.Book.Assignments) == 0 {
			return plan, fault.New(fault.NotFound, "%s has no assignment %q", book.Course.Slug, options.Assignment)
		}
	}
	if plan.Format.ForLMS {
		plan.settleGaps(options.Ungraded)
		plan.settleExtras(options.ExtraCredit)
		plan.warnOfKeys()
	}
	return plan, nil
}

// keeping returns a copy of the book with only some of its columns.
func (b Book) keeping(keeps func(column int) bool) Book {
	kept := b
	kept.Assignments, kept.leftOut = nil, slices.Clone(b.leftOut)
	kept.Rows = paging.Map(b.Rows, func(row Row) Row { return Row{Student: row.Student} })
	for column, assignment := range b.Assignments {
		if !keeps(column) {
			kept.leftOut = append(kept.leftOut, assignment)
			continue
		}
		kept.Assignments = append(kept.Assignments, assignment)
		for i, row := range b.Rows {
			kept.Rows[i].Grades = append(kept.Rows[i].Grades, row.Grades[column])
		}
	}
	return kept
}

// settleGaps by default leaves out the students with no grade at all, and then the assignments that one of the rest lacks.
func (p *ExportPlan) settleGaps(ungraded string) {
	all, omits := p.Book, ungraded == "" || ungraded == UngradedOmit
	graded := func(g Grade) bool { return g.Graded(all.At) }
	present := all
	if omits {
		present.Rows = nil
		for _, row := range all.Rows {
			if slices.ContainsFunc(row.Grades, graded) {
				present.Rows = append(present.Rows, row)
			} else {
				p.Absent = append(p.Absent, row.Student)
			}
		}
	}
	p.Book = present.keeping(func(column int) bool {
		assignment, count := all.Assignments[column], all.Distribution(column).Graded
		if all.At.Before(assignment.Policy.OpensAt) {
			return ungraded == UngradedEmpty
		}
		leftOut := omits && count < len(all.Rows) && (count == 0 || count < len(present.Rows))
		if count < len(all.Rows) {
			p.Gaps = append(p.Gaps, Gap{Assignment: assignment, Graded: count, Ungraded: len(all.Rows) - count, LeftOut: leftOut})
		}
		return !leftOut
	})
	p.Book.zeros = ungraded == UngradedZero
}

func (p *ExportPlan) settleExtras(extraCredit string) {
	var highest grading.Points
	for _, row := range p.Book.Rows {
		for i, grade := range row.Grades {
			if possible := grade.Assignment.Possible(); grade.Points > possible {
				p.Extras = append(p.Extras, Extra{row.Student, grade})
				if extraCredit == ExtraCap {
					row.Grades[i].Points = possible
				}
			}
			highest = max(highest, row.Grades[i].Points)
		}
	}
	if p.Format.Name == moodleFormat && highest > moodleMaximum {
		p.Warnings = append(p.Warnings, fmt.Sprintf("A grade of %s is above 100. Moodle can stop the whole import at it, "+
			"unless the site allows unlimited grades and has a maximum that high.", highest))
	}
	if len(p.Extras) == 0 || extraCredit == ExtraCap {
		return
	}
	if p.Format.Name != moodleFormat {
		p.Warnings = append(p.Warnings, p.Format.Label+" may cut a grade to its item's maximum, unless the item is allowed to exceed it.")
		return
	}
	const stops = "Moodle can stop the whole import at a grade above its item's maximum, unless the site allows unlimited grades"
	p.Warnings = append(p.Warnings, stops+".")
	if first := p.Extras[0]; extraCredit == "" {
		p.Refusal = fault.Field("extra_credit", "extra_credit must be chosen, %s or %s, because %s has %s in %s: %s",
			ExtraCap, ExtraKeep, first.Username, first.Grade.standing(p.Book.At), first.Grade.Assignment.Title, stops)
	}
}

// warnOfKeys names the students whom the LMS may not know, for no roster gave their keys.
func (p *ExportPlan) warnOfKeys() {
	const mostNamed = 10
	var unknown []string
	for _, row := range p.Book.Rows {
		if row.login+row.number+row.canvasID == "" {
			unknown = append(unknown, row.Username)
		}
	}
	if len(unknown) > mostNamed {
		unknown = append(unknown[:mostNamed], fmt.Sprintf("and %d more", len(unknown)-mostNamed))
	}
	if len(unknown) > 0 {
		p.Warnings = append(p.Warnings, fmt.Sprintf("No roster gave a login or a student ID for %s, so %s may not find them. Import its roster to mend that.",
			strings.Join(unknown, ", "), p.Format.Label))
	}
}
