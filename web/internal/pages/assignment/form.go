package assignment

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/ui"
)

// spareRows is how many empty rows for problems a form offers.
const spareRows = 3

// typedForm reads fields, and gathers those that cannot be read.
type typedForm struct {
	url.Values
	zone  *time.Location
	flaws []fault.Detail
}

func (f *typedForm) refuse(field, message string) {
	f.flaws = append(f.flaws, fault.Detail{Field: field, Message: message})
}

func (f *typedForm) err() error {
	if f.flaws == nil {
		return nil
	}
	messages := paging.Map(f.flaws, func(d fault.Detail) string { return d.Message })
	return &fault.Error{Code: fault.Invalid, Message: strings.Join(messages, "; "), Details: f.flaws}
}

// summed shortens a refusal of several fields, each of which shows its own part.
func summed(err error) error {
	refusal := *fault.From(err)
	if refusal.Code != fault.Invalid || len(refusal.Details) < 2 {
		return err
	}
	refusal.Message = "nothing was saved, because several fields need mending: each says why below"
	return &refusal
}

func (f *typedForm) text(field string) string { return strings.TrimSpace(f.Get(field)) }

func (f *typedForm) time(field string, was time.Time) time.Time {
	at, err := readClock(f.Get(field), f.zone, was)
	if err != nil {
		f.refuse(field, subject(field)+" cannot be used: "+err.Error())
	}
	return at
}

func (f *typedForm) integer(field string) int {
	n, err := strconv.Atoi(cmp.Or(f.text(field), "0"))
	if err != nil {
		f.refuse(field, subject(field)+" must be a whole number")
	}
	return n
}

func (f *typedForm) number(field, ifEmpty string) float64 {
	n, err := ui.ParseNumber(cmp.Or(strings.TrimSuffix(f.text(field), "%"), ifEmpty))
	if err != nil {
		f.refuse(field, subject(field)+" must be a number, such as 10 or 2.5")
	}
	return n
}

func (f *typedForm) rules(was grading.Policy) assignments.Rules {
	rules := assignments.Rules{
		Slug: f.Get("slug"), Title: f.Get("title"), DueAt: f.time("due_at", was.DueAt),
		PercentPerDay: f.number("late.percent_per_day", "0"), MaxDays: f.integer("late.max_days"), MaxAttempts: f.integer("max_attempts"),
		Languages: f.Values["languages"], Keep: grading.Keep(f.Get("keep")), Exam: f.Has("exam"),
	}
	if f.text("opens_at") != "" {
		rules.OpensAt = f.time("opens_at", was.OpensAt)
	}
	for i := range closeGaps(f.Values) {
		rules.Problems = append(rules.Problems, assignments.Item{
			Problem: f.Get(assignments.ItemField(i, "problem")), Points: f.number(assignments.ItemField(i, "points"), ""),
			SheetQuestions: f.integer(assignments.ItemField(i, "sheet_questions")),
		})
	}
	return rules
}

// closeGaps moves the rows that name a problem to the top, where a refusal's indexes find them, and counts them.
func closeGaps(values url.Values) (rows int) {
	for i := range assignments.MaxProblems {
		filled := values.Get(assignments.ItemField(i, "problem")) != ""
		for _, part := range []string{"problem", "points", "sheet_questions"} {
			value := values.Get(assignments.ItemField(i, part))
			if values.Del(assignments.ItemField(i, part)); filled {
				values.Set(assignments.ItemField(rows, part), value)
			}
		}
		if filled {
			rows++
		}
	}
	return rows
}

// labels names the fields where the page's own labels are not at hand, or would not tell one row from another.
func labels() map[string]string {
	names := map[string]string{
		zoneField: "The course's time zone", "opens_at": "Opens", "due_at": "Due", "late.max_days": "Late days allowed",
		"late.percent_per_day": "Percent lost per late day", "max_attempts": "Attempts per problem", "keep": "Which attempt counts",
	}
	for i := range assignments.MaxProblems {
		names[assignments.ItemField(i, "problem")] = fmt.Sprint("Problem ", i+1)
		names[assignments.ItemField(i, "points")] = fmt.Sprint("Points of problem ", i+1)
		names[assignments.ItemField(i, "sheet_questions")] = fmt.Sprint("Sheet questions of problem ", i+1)
	}
	return names
}

func subject(field string) string { return "“" + labels()[field] + "”" }

// zoneField makes a form stale if the clock that its times were typed by has changed.
const zoneField = "time_zone"

func zoneValues(v assignments.View) url.Values {
	return url.Values{zoneField: {v.Course.Zone.String()}}
}

func valuesOf(v assignments.View) url.Values {
	p := v.Policy
	values := url.Values{
		"title": {v.Title}, "opens_at": {reading(p.OpensAt, p.Zone)}, "due_at": {reading(p.DueAt, p.Zone)},
		"late.percent_per_day": {strconv.FormatFloat(p.PercentPerDay, 'f', -1, 64)}, "late.max_days": {blankIfZero(p.MaxDays)},
		"max_attempts": {blankIfZero(p.MaxAttempts)}, "languages": v.Languages, "keep": {string(p.Keep)}, zoneField: {p.Zone.String()},
	}
	if v.Exam {
		values.Set("exam", "yes")
	}
	for i, problem := range v.Problems {
		values.Set(assignments.ItemField(i, "problem"), problem.Slug)
		values.Set(assignments.ItemField(i, "points"), problem.Points.String())
		values.Set(assignments.ItemField(i, "sheet_questions"), blankIfZero(problem.SheetQuestions))
	}
	return values
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
