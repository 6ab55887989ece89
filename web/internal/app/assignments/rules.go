package assignments

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/paging"
)

// Limits on an assignment.
const (
	maxSlug     = 64
	maxTitle    = 200
	MaxProblems = 50
	maxPoints   = 10_000 // for one problem
	maxLateDays = 365
	MaxAttempts = 1000
)

var (
	slugPattern = regexp.MustCompile(`^[a-z0-9]+([-_][a-z0-9]+)*$`)
	// The name of a page, and the gradebook's own columns.
	reservedSlugs = []string{"new", "username", "name", "email", "total"}
)

// Rules is an assignment as its instructor states it.
type Rules struct {
	Slug, Title    string
	OpensAt, DueAt time.Time // a zero OpensAt opens it at once
	PercentPerDay  float64
	MaxDays        int
	MaxAttempts    int      // for each problem; 0 for any number
	Languages      []string // empty for any
	Keep           grading.Keep
	Exam           bool
	Problems       []Item
}

// Item is a problem in Rules.
type Item struct {
	Problem        string
	Points         float64
	SheetQuestions int // 0 for a code problem
}

// rulesOf returns the rules that would make the assignment again.
func rulesOf(a enrolment.Assignment) Rules {
	return Rules{
		Slug: a.Slug, Title: a.Title, OpensAt: a.Policy.OpensAt, DueAt: a.Policy.DueAt,
		PercentPerDay: a.Policy.PercentPerDay, MaxDays: a.Policy.MaxDays, MaxAttempts: a.Policy.MaxAttempts,
		Languages: a.Languages, Keep: a.Policy.Keep, Exam: a.Exam,
		Problems: paging.Map(a.Problems, func(p enrolment.Assigned) Item {
			return Item{Problem: p.Slug, Points: p.Points.Float(), SheetQuestions: p.SheetQuestions}
		}),
	}
}

// flaws gathers everything that is wrong, so that one answer names it all.
type flaws []fault.Detail

func (f *flaws) addIf(wrong bool, field, format string, args ...any) {
	if wrong {
		*f = append(*f, fault.Field(field, format, args...).Details...)
	}
}

func (f *flaws) add(field string, err error) {
	f.addIf(err != nil, field, "%v", err)
}

func (f *flaws) err() error {
	if len(*f) == 0 {
		return nil
	}
	messages := paging.Map(*f, func(d fault.Detail) string { return d.Message })
	return &fault.Error{Code: fault.Invalid, Message: strings.Join(messages, "; "), Details: *f}
}

func (f *flaws) time(field string, at time.Time) {
	f.addIf(at.IsZero(), field, "%s is missing", field)
	f.addIf(!at.IsZero() && (at.Year() < 1970 || at.Year() > 2200), field, "%s must lie between the years 1970 and 2200", field)
}

// row checks all but the problems.
func (r Rules) row(f *flaws) store.CreateAssignmentParams {
	row := store.CreateAssignmentParams{
		Slug: strings.ToLower(strings.TrimSpace(r.Slug)), Title: strings.TrimSpace(r.Title), OpensAt: r.OpensAt, DueAt: r.DueAt,
		LatePercentPerDay: r.PercentPerDay, LateMaxDays: r.MaxDays, MaxAttempts: r.MaxAttempts,
		Languages: []string{}, Keep: string(cmp.Or(r.Keep, grading.Best)), Exam: r.Exam,
	}
	if r.OpensAt.IsZero() {
		if row.OpensAt = time.Now().Truncate(time.Minute); r.DueAt.Before(row.OpensAt) {
			row.OpensAt = r.DueAt
		}
	} else {
		f.time("opens_at", r.OpensAt)
	}
	f.addIf(!slugPattern.MatchString(row.Slug) || len(row.Slug) > maxSlug, "slug", "slug must be 1 to %d letters, digits and single hyphens, such as week-1", maxSlug)
	f.addIf(slices.Contains(reservedSlugs, row.Slug), "slug", "slug cannot be %q, which names a page or a column of the gradebook", row.Slug)
	f.addIf(row.Title == "", "title", "title is missing")
	f.add("title", fault.CheckLine("title", row.Title, maxTitle))
	f.time("due_at", r.DueAt)
	f.addIf(!r.DueAt.IsZero() && r.DueAt.Before(row.OpensAt), "due_at", "due_at is before opens_at")
	f.addIf(!within(r.PercentPerDay, 100), "late.percent_per_day", "late.percent_per_day must be between 0 and 100")
	f.addIf(!within(r.MaxDays, maxLateDays), "late.max_days", "late.max_days must be between 0 and %d", maxLateDays)
	f.addIf(!within(r.MaxAttempts, MaxAttempts), "max_attempts", "max_attempts must be between 1 and %d, or 0 for any number", MaxAttempts)
	f.addIf(row.Keep != string(grading.Best) && row.Keep != string(grading.Last), "keep", "keep must be %q or %q", grading.Best, grading.Last)
	for _, id := range r.Languages {
		language, err := languages.Find(id)
		if f.add("languages", err); err != nil {
			break
		}
		if !slices.Contains(row.Languages, language.ID) {
			row.Languages = append(row.Languages, language.ID)
		}
	}
	return row
}

// within is false of NaN too.
func within[T int | float64](value, most T) bool { return value >= 0 && value <= most }
