package demo

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/paging"
)

const (
	day      = 24 * time.Hour
	python   = "python"
	lateDays = 3
	// sheetLength is the number of questions on every sheet.
	sheetLength = 5
)

// Fill plays the term so far, and returns when all of it is judged. If Python cannot be judged, every problem is an
// answer sheet, and warn is told why.
func (c *Course) Fill(ctx context.Context, warn func(string)) error {
	offered, err := c.app.Languages.Await(ctx, c.instructor, patience)
	if err != nil {
		return err
	}
	c.languages = paging.Map(offered.Accepted(), func(l languages.Language) string { return l.ID })
	c.judgesCode = slices.Contains(c.languages, python)
	if !c.judgesCode {
		warn("Python cannot be judged here, so the sample course has answer sheets only. To find out why, run: gavel doctor")
	}
	for _, step := range []func(context.Context) error{c.closedWeek, c.lateWeek, c.openWeek, c.exam, c.holdFirstSteps, c.awaitVerdicts, c.mendTests} {
		if err := step(ctx); err != nil {
			return fmt.Errorf("fill the sample course: %w", err)
		}
	}
	return nil
}

// code is a problem to program, or a sheet where programs cannot be judged.
func (c *Course) code(problem string, points float64) assignments.Item {
	if !c.judgesCode {
		return sheet(problem, points)
	}
	return assignments.Item{Problem: problem, Points: points}
}

func sheet(problem string, points float64) assignments.Item {
	return assignments.Item{Problem: problem, Points: points, SheetQuestions: sheetLength}
}

func (c *Course) closedWeek(ctx context.Context) error {
	const slug = "week-1"
	// It takes late work for long enough to take the past's, and closes afterwards.
	err := c.hold(ctx, assignments.Rules{
		Slug: slug, Title: "Week 1: Taking turns", OpensAt: c.start.Add(-16 * day), DueAt: c.start.Add(-9 * day),
		PercentPerDay: 10, MaxDays: 30, Problems: []assignments.Item{c.code("nim-game", 10), sheet("can-i-win", 5)},
	})
	if err != nil {
		return err
	}
	if _, err := c.app.Assignments.Update(ctx, c.instructor, course, slug, func(r *assignments.Rules) { r.MaxDays = lateDays }); err != nil {
		return err
	}
	_, err = c.app.Gradebook.SetOverride(ctx, c.instructor, course, c.studentWith(absent, 0), slug,
		gradebook.NewOverride{Points: 12, Reason: "Joined late, and solved it at the whiteboard (made up)"})
	return err
}

func (c *Course) lateWeek(ctx context.Context) error {
	const slug = "week-2"
	err := c.hold(ctx, assignments.Rules{
		Slug: slug, Title: "Week 2: Looking ahead", OpensAt: c.start.Add(-9 * day), DueAt: c.start.Add(-36 * time.Hour),
		PercentPerDay: 10, MaxDays: lateDays, Problems: []assignments.Item{c.code("predict-the-winner", 20)},
	})
	if err != nil {
		return err
	}
	_, err = c.app.Assignments.Extend(ctx, c.instructor, course, slug, assignments.Extension{
		Usernames: []string{c.studentWith(late, 1)}, DueAt: c.start.Add(2 * day), Reason: "Away at a chess tournament (made up)",
	})
	return err
}

func (c *Course) openWeek(ctx context.Context) error {
	rules := assignments.Rules{
		Slug: climbAssignment, Title: "Week 3: One pass", OpensAt: c.start.Add(-2 * day), DueAt: c.start.Add(5 * day),
		PercentPerDay: 10, MaxDays: lateDays, Problems: []assignments.Item{sheet("can-i-win-classic", 5)},
	}
	if c.judgesCode {
		if err := c.writeClimb(ctx); err != nil {
			return err
		}
		rules.Problems = slices.Insert(rules.Problems, 0, c.code(climb, 15))
	}
	return c.hold(ctx, rules)
}

// exam has a problem of its own, since it withholds the answers to its problems everywhere.
func (c *Course) exam(ctx context.Context) error {
	return c.hold(ctx, assignments.Rules{
		Slug: "exam", Title: "Take-home exam", OpensAt: c.start.Add(-3 * time.Hour), DueAt: c.start.Add(day),
		MaxAttempts: 3, Exam: true, Problems: []assignments.Item{c.code("new-21-game", 30)},
	})
}
