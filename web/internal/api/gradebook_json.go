package api

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
)

func gradebookJSON(book gradebook.Book) oapi.Gradebook {
	columns := make([]oapi.GradebookColumn, len(book.Assignments))
	for i, assignment := range book.Assignments {
		d := book.Distribution(i)
		columns[i] = oapi.GradebookColumn{
			Slug: assignment.Slug, Title: assignment.Title, Possible: assignment.Possible().Float(),
			Graded: d.Graded, Mean: d.Mean.Float(), Median: d.Median.Float(), Distribution: d.Tenths[:],
		}
	}
	possible := book.Possible()
	return oapi.Gradebook{
		Course: book.Course.Slug, TimeZone: book.Course.Zone.String(), Possible: possible.Float(), Assignments: columns,
		Students: paging.Map(book.Rows, func(row gradebook.Row) oapi.StudentGrades { return studentGradesJSON(row, possible, gradeJSON) }),
	}
}

func exportPreviewJSON(plan gradebook.ExportPlan) oapi.ExportPreview {
	return oapi.ExportPreview{
		Assignments:     paging.Map(plan.Book.Assignments, func(a enrolment.Assignment) string { return a.Slug }),
		StudentsLeftOut: paging.Map(plan.Absent, func(s gradebook.Student) string { return s.Username }),
		Incomplete: paging.Map(plan.Gaps, func(g gradebook.Gap) oapi.IncompleteAssignment {
			return oapi.IncompleteAssignment{Assignment: g.Assignment.Slug, Ungraded: g.Ungraded, LeftOut: g.LeftOut}
		}),
		ExtraCredit: paging.Map(plan.Extras, func(e gradebook.Extra) oapi.ExtraCredit {
			return oapi.ExtraCredit{User: e.Username, Assignment: e.Grade.Assignment.Slug, Points: e.Grade.Points.Float()}
		}),
		Warnings: append([]string{}, plan.Warnings...),
	}
}

func studentGradesJSON(row gradebook.Row, possible grading.Points, grade func(gradebook.Grade) oapi.Grade) oapi.StudentGrades {
	return oapi.StudentGrades{
		Username: row.Username, Name: row.Name, Email: row.Email, Section: row.Section,
		Total: row.Total().Float(), Possible: possible.Float(), Grades: paging.Map(row.Grades, grade),
	}
}

func gradeJSON(g gradebook.Grade) oapi.Grade {
	grade := oapi.Grade{
		Assignment: g.Assignment.Slug, Title: g.Assignment.Title,
		Points: g.Points.Float(), Possible: g.Assignment.Possible().Float(), Computed: g.Computed().Float(),
		DueAt: g.Policy.DueAt.In(g.Policy.Zone), ClosesAt: g.Policy.ClosesAt().In(g.Policy.Zone),
		Graded: g.Graded(time.Now()), Late: g.Late(), Extended: g.Extended(), Judging: g.Judging(),
	}
	if o := g.Override; o != nil {
		grade.Override = oapi.GradeOverride{Points: o.Points.Float(), Reason: o.Reason, Author: o.Author, At: o.At}
	}
	return grade
}

// workedGradeJSON is a grade with its arithmetic.
func workedGradeJSON(g gradebook.Grade) oapi.Grade {
	grade := gradeJSON(g)
	grade.Problems = make([]oapi.GradeLine, len(g.Lines))
	for i, line := range g.Lines {
		grade.Problems[i] = oapi.GradeLine{
			Problem: g.Assignment.Problems[i].Slug, Possible: line.Possible.Float(), Score: line.Counted.Score, Earned: line.Earned.Float(),
			DaysLate: line.DaysLate, PenaltyPercent: line.PenaltyPercent, Penalty: line.Penalty.Float(), Points: line.Points.Float(),
			Attempts: line.Used, Waiting: line.Waiting, Withheld: slices.Contains(g.Withheld, i),
		}
		if line.Counted.ID != uuid.Nil {
			grade.Problems[i].Submission = &line.Counted.ID
		}
	}
	return grade
}

func gradeDetailJSON(detail gradebook.Detail) oapi.Grade {
	grade := workedGradeJSON(detail.Grade)
	grade.Submissions = paging.Map(detail.Submissions, func(s gradebook.Submission) oapi.GradeSubmission {
		return oapi.GradeSubmission{
			ID: s.ID, Problem: s.Problem.Slug, ReceivedAt: s.ReceivedAt, Verdict: orNull(s.Verdict), Score: s.Score, DaysLate: s.DaysLate, Counts: s.Counts,
		}
	})
	return grade
}

func agendaJSON(agenda gradebook.Agenda) oapi.Agenda {
	courses := paging.Map(agenda.Studying, func(b gradebook.Book) oapi.AgendaCourse {
		return oapi.AgendaCourse{
			Slug: b.Course.Slug, Title: b.Course.Title, Role: string(b.Course.Role), Total: new(b.Rows[0].Total().Float()), Possible: new(b.Possible().Float()),
		}
	})
	for _, course := range agenda.Teaching {
		courses = append(courses, oapi.AgendaCourse{Slug: course.Slug, Title: course.Title, Role: string(course.Role)})
	}
	return oapi.Agenda{Courses: courses, Due: paging.Map(agenda.Due, func(due gradebook.Due) oapi.AgendaItem {
		return oapi.AgendaItem{Course: due.Course.Slug, TimeZone: due.Course.Zone.String(), Grade: workedGradeJSON(due.Grade)}
	})}
}
