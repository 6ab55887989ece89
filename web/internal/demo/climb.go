package demo

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
)

// The instructor's own problem. Its first tests have no two equal neighbours, so they accept the program flat.
const (
	climb               = "longest-climb"
	climbAssignment     = "week-3"
	flat            try = "flat"
)

//go:embed climb.json
var climbDefinition []byte

var climbTests = []string{
	"[3, 4, 7, 2, 5]", "[9, 6, 1]", "[42]", "[1, 2, 3, 4, 5, 6]", "[5, 1, 5, 1, 5]", "[8, 9, 0, 10, 50, 100]", "[0, 100, 7, 8, 9, 10, 11, 3]",
}

func (c *Course) writeClimb(ctx context.Context) error {
	var problem problems.Problem
	if err := json.Unmarshal(climbDefinition, &problem); err != nil {
		return err
	}
	for _, known := range []struct {
		kind    try
		verdict judge.Verdict
		hint    string
	}{{right, judge.Accepted, ""}, {wrong, judge.WrongAnswer, "You count every step up, also those of different climbs."}} {
		source, err := program(climb, known.kind)
		if err != nil {
			return err
		}
		problem.Solutions = append(problem.Solutions, problems.Solution{
			Program: problems.Program{Language: python, Code: problems.OneSource(source)}, Expect: string(known.verdict), Hint: known.hint,
		})
	}
	if _, err := c.app.Catalog.CreateProblemIn(ctx, c.instructor, course, climb, problem); err != nil {
		return err
	}
	for i, heights := range climbTests {
		if err := c.addClimbTest(ctx, heights, i < 2); err != nil {
			return err
		}
	}
	return c.publish(ctx, climb)
}

func (c *Course) addClimbTest(ctx context.Context, heights string, visible bool) error {
	_, err := c.app.Catalog.AddTest(ctx, c.instructor, climb, catalog.NewTest{Input: catalog.Given{Text: "heights = " + heights}, Visible: visible})
	return err
}

func (c *Course) publish(ctx context.Context, slug string) error {
	publication, err := c.app.Catalog.Publish(ctx, c.instructor, slug)
	if err != nil {
		return err
	}
	if publication, err = c.app.Catalog.AwaitPublication(ctx, publication, patience); err != nil {
		return err
	}
	if !publication.Ended() {
		return fmt.Errorf("%s was not checked within %s", slug, patience)
	}
	return publication.Refusal()
}

// mendTests adds the missing test, and leaves the rejudge's preview for the visitor to apply.
func (c *Course) mendTests(ctx context.Context) error {
	if !c.judgesCode {
		return nil
	}
	if err := c.addClimbTest(ctx, "[1, 2, 2, 3]", false); err != nil {
		return err
	}
	rejudge, err := c.app.Rejudges.StartAssignment(ctx, c.instructor, submissions.Target{Course: course, Assignment: climbAssignment}, climb, "No test had level ground")
	if err != nil {
		return err
	}
	_, err = c.app.Rejudges.Await(ctx, rejudge, patience)
	return err
}
