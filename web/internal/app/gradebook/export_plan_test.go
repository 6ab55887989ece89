package gradebook

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

func drawBook(t *rapid.T) Book {
	now := time.Now()
	students := make([]Student, rapid.IntRange(0, 4).Draw(t, "students"))
	for i := range students {
		students[i] = Student{ID: store.NewID(), Username: fmt.Sprint("s", i)}
	}
	found := records{at: now, overrides: map[cell]*Override{}}
	assignments := make([]enrolment.Assignment, rapid.IntRange(0, 4).Draw(t, "assignments"))
	for i := range assignments {
		opens := now.AddDate(0, 0, rapid.SampledFrom([]int{-9, -1, 1}).Draw(t, "opens"))
		assignments[i] = enrolment.Assignment{
			ID: store.NewID(), Slug: fmt.Sprint("a", i), Problems: []enrolment.Assigned{{Points: 1000}},
			Policy: grading.Policy{Zone: time.UTC, OpensAt: opens, DueAt: opens.AddDate(0, 0, 3)},
		}
		for _, student := range students {
			if rapid.Bool().Draw(t, "graded") {
				found.overrides[cell{assignments[i].ID, student.ID}] = &Override{Points: 500}
			}
		}
	}
	return found.book(enrolment.Course{}, students, assignments)
}

func TestByDefaultAnExportHasNoEmptyCellAndNamesWhatItLacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		book := drawBook(t)
		plan, err := planExport(book, ExportOptions{Format: "canvas"})
		if err != nil || len(plan.Book.Rows)+len(plan.Absent) != len(book.Rows) {
			t.Fatalf("the plan is %+v, %v", plan, err)
		}
		for _, row := range plan.Book.Rows {
			if slices.Contains(plan.Book.cells(row), "") {
				t.Fatalf("%s has the cells %q", row.Username, plan.Book.cells(row))
			}
		}
		for _, a := range book.Assignments {
			held := slices.ContainsFunc(plan.Book.Assignments, func(b enrolment.Assignment) bool { return b.ID == a.ID })
			named := slices.ContainsFunc(plan.Gaps, func(g Gap) bool { return g.LeftOut && g.Assignment.ID == a.ID })
			if opened := a.Policy.OpensAt.Before(book.At); held && named || opened != (held || named) {
				t.Fatalf("%s: opened %t, in the file %t, named as left out %t", a.Slug, opened, held, named)
			}
		}
	})
}
