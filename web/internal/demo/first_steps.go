package demo

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"go.yaml.in/yaml/v4"

	"gavel/problems"
	"gavel/problems/kinds"
	"gavel/store"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/submissions"
)

// firstSteps is a second, small course, with one assignment for each kind of problem.
const firstSteps = "first-steps"

//go:embed first_steps.yaml
var firstStepsLabs []byte

// labTries is what each of its students hands in for every lab. The first, whose login is printed, has yet to get it right.
var labTries = [][]try{{wrong}, {wrong, right}, {right}, {}}

// lab is an assignment with its one problem.
type lab struct {
	Slug, Assignment, Language string
	Definition                 map[string]any
	Visible, Hidden            []string // the tests' inputs
	Suite                      []struct {
		Name, Text string
		Visible    bool
	}
	// File is the name of the three programs, if they need one.
	File, Starter, Right, Wrong string
}

func (l lab) code(kind try) problems.Code {
	return problems.OneSource(map[try]string{right: l.Right, wrong: l.Wrong}[kind]).WithName(l.File)
}

func (l lab) problem() (p problems.Problem, err error) {
	stored, err := json.Marshal(l.Definition)
	if err == nil {
		err = json.Unmarshal(stored, &p)
	}
	p.Solutions = []problems.Solution{{Program: problems.Program{Language: l.Language, Code: l.code(right)}}}
	if l.Starter != "" {
		p.StarterFiles = problems.OneSource(l.Starter).WithName(l.File)
	}
	if kind, ok := kinds.Of(p).(kinds.Suite); ok {
		var files []problems.SuiteFile
		for _, file := range l.Suite {
			files = append(files, problems.SuiteFile{SourceFile: problems.SourceFile{Name: file.Name, Data: []byte(file.Text)}, Visible: file.Visible})
		}
		p = kind.WithSuiteFiles(p, files)
	}
	return p, err
}

// holdFirstSteps leaves out the labs whose language cannot be judged.
func (c *Course) holdFirstSteps(ctx context.Context) error {
	if !c.judgesCode {
		return nil
	}
	var labs []lab
	if err := yaml.Unmarshal(firstStepsLabs, &labs); err != nil {
		return err
	}
	_, err := c.app.Courses.Create(ctx, c.instructor, courses.NewCourse{Slug: firstSteps, Title: "Sample Course: First Steps", TimeZone: timeZone})
	if err != nil {
		return err
	}
	for _, student := range c.students[:len(labTries)] {
		if _, err := c.app.Courses.Add(ctx, c.instructor, firstSteps, student.Username, enrolment.Student); err != nil {
			return err
		}
	}
	for i, l := range labs {
		if !slices.Contains(c.languages, l.Language) {
			continue
		}
		if err = c.writeLab(ctx, l); err == nil {
			err = c.holdLab(ctx, l, i+1)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", l.Slug, err)
		}
	}
	return nil
}

func (c *Course) writeLab(ctx context.Context, l lab) error {
	problem, err := l.problem()
	if err != nil {
		return err
	}
	if _, err := c.app.Catalog.CreateProblemIn(ctx, c.instructor, firstSteps, l.Slug, problem); err != nil {
		return err
	}
	for i, input := range slices.Concat(l.Visible, l.Hidden) {
		if _, err := c.app.Catalog.AddTest(ctx, c.instructor, l.Slug, catalog.NewTest{Input: catalog.Given{Text: input}, Visible: i < len(l.Visible)}); err != nil {
			return err
		}
	}
	return c.publish(ctx, l.Slug)
}

func (c *Course) holdLab(ctx context.Context, l lab, number int) error {
	target := submissions.Target{Course: firstSteps, Assignment: fmt.Sprint("lab-", number)}
	rules := assignments.Rules{
		Slug: target.Assignment, Title: l.Assignment, OpensAt: c.start.Add(-2 * day), DueAt: c.start.Add(time.Duration(5+number) * day),
		Problems: []assignments.Item{{Problem: l.Slug, Points: 10}},
	}
	if _, err := c.app.Assignments.Create(ctx, c.instructor, firstSteps, rules); err != nil {
		return err
	}
	for student, tried := range labTries {
		for attempt, kind := range tried {
			submission, err := c.app.Submissions.SubmitCode(ctx, c.students[student], submissions.Code{For: target, Problem: l.Slug, Language: l.Language, Files: l.code(kind)})
			if err != nil {
				return err
			}
			c.queued = append(c.queued, submission)
			at := rules.OpensAt.Add(time.Duration(6*number+3*student+attempt) * time.Hour)
			if err := c.store.BackdateSubmission(ctx, store.BackdateSubmissionParams{ID: submission.ID, ReceivedAt: at}); err != nil {
				return err
			}
		}
	}
	return nil
}
