package demo

import (
	"context"
	"embed"
	"fmt"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

//go:embed programs/*.py
var programs embed.FS

var programPrefixes = map[string]string{"nim-game": "nim", "predict-the-winner": "winner", "new-21-game": "new21", climb: "climb"}

func program(problem string, kind try) ([]byte, error) {
	return programs.ReadFile(fmt.Sprintf("programs/%s_%s.py", programPrefixes[problem], kind))
}

// hold creates the next assignment and lets the class work on it.
func (c *Course) hold(ctx context.Context, rules assignments.Rules) error {
	if _, err := c.app.Assignments.Create(ctx, c.instructor, course, rules); err != nil {
		return err
	}
	for _, work := range c.schedule(rules, c.held) {
		for _, item := range rules.Problems {
			if err := c.handIn(ctx, rules.Slug, item, work); err != nil {
				return fmt.Errorf("%s in %s: %w", item.Problem, rules.Slug, err)
			}
		}
	}
	c.held++
	return nil
}

func (c *Course) handIn(ctx context.Context, assignment string, item assignments.Item, work handIn) error {
	submit := c.submitProgram
	if item.SheetQuestions > 0 {
		if !work.first {
			return nil
		}
		submit = c.submitSheet
	}
	submission, err := submit(ctx, assignment, item.Problem, work)
	if err != nil {
		return err
	}
	if item.SheetQuestions == 0 {
		c.queued = append(c.queued, submission)
	}
	return c.store.BackdateSubmission(ctx, store.BackdateSubmissionParams{ID: submission.ID, ReceivedAt: work.at})
}

func (c *Course) submitProgram(ctx context.Context, assignment, problem string, work handIn) (submissions.Submission, error) {
	if problem == climb && work.try == right && work.student%3 == 1 {
		work.try = flat
	}
	source, err := program(problem, work.try)
	if err != nil {
		return submissions.Submission{}, err
	}
	return c.app.Submissions.SubmitCode(ctx, c.students[work.student], submissions.Code{
		For: submissions.Target{Course: course, Assignment: assignment}, Problem: problem, Language: python, Files: problems.OneSource(source),
	})
}

func (c *Course) submitSheet(ctx context.Context, assignment, problem string, work handIn) (submissions.Submission, error) {
	student := c.students[work.student]
	drawn, err := c.app.Submissions.CreateSheet(ctx, student, problem, submissions.NewSheet{
		For: submissions.Target{Course: course, Assignment: assignment}, From: submissions.FromRandom,
	})
	if err != nil {
		return submissions.Submission{}, err
	}
	definition, _ := builtin.Find(problem)
	slips := map[try]int{wrong: 1, crash: 3}[work.try]
	answers := make([]catalog.Given, len(drawn.Questions))
	for i, question := range drawn.Questions {
		answer := definition.Solve(question)
		if i < slips {
			answer = spoil(answer)
		}
		answers[i].JSON = signatures.Encode(answer)
	}
	return c.app.Submissions.SubmitSheet(ctx, student, submissions.SheetAnswers{Sheet: drawn.ID, Answers: answers})
}

// spoil turns the answer to a built-in problem, a truth or a probability, into a wrong one.
func spoil(answer signatures.Value) signatures.Value {
	if chance, ok := answer.(float64); ok {
		return chance/2 + 0.125
	}
	return answer != true
}

func (c *Course) awaitVerdicts(ctx context.Context) error {
	for _, submission := range c.queued {
		judged, err := c.app.Submissions.Await(ctx, c.instructor, submission, patience)
		if err != nil {
			return err
		}
		if judged.Verdict == "" {
			return fmt.Errorf("submission %s was not judged within %s", submission.ID, patience)
		}
	}
	return nil
}
