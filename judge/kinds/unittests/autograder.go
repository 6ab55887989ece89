package unittests

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"gavel/judge"
	"gavel/judge/kinds/unittests/script"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/frameworks"
	definition "gavel/problems/kinds/unittests"
	"gavel/problems/signatures"
)

// autograder is the one test of a Gradescope problem. Its points are the autograder's total, and zero adds its tests' up.
var autograder = judge.Test{Input: signatures.Input{frameworks.GradescopeScript}, Name: "The autograder", Points: new(0.0)}

const (
	// An autograder's whole run has autograderFactor times the limit of one test, and room for compilers.
	autograderFactor   = 40
	autograderMemoryMB = 512
)

func (s *submission) autograderIn(shop *kit.Workshop) script.Autograder {
	return script.Autograder{Tools: s.tools.Framework.(script.Tools), Shop: shop, Source: s.project.Suite, Env: s.env}
}

// autograde runs a Gradescope zip, whose results give the tests.
func (s *submission) autograde(ctx context.Context, task judge.Task) (outcome judge.Outcome, err error) {
	_, err = s.inBox(ctx, func(shop *kit.Workshop) (*results, error) {
		grader := s.autograderIn(shop)
		grader.Total = task.Tests[0].Worth()
		if _, err := grader.SetUp(ctx); err != nil {
			return nil, err
		}
		limits := languages.TestLimits(problems.Limits{TimeMS: autograderFactor * s.base.TimeMS, MemoryMB: s.base.MemoryMB + autograderMemoryMB})
		limits.Processes, limits.StackBytes = 2*limits.Processes, 0
		ran, written, err := grader.Run(ctx, s.project.Submission, limits, s.limits().CPU)
		if reported, unread := script.ReadResults(written); unread == nil && ran.Exceeded == sandbox.NoLimit {
			outcome = grader.Outcome(reported, ran.Stdout)
		} else {
			outcome = withoutResults(ran, limits, unread)
		}
		outcome.TimeMS, outcome.MemoryKB = int(ran.CPU.Milliseconds()), int(ran.PeakMemoryBytes>>10)
		return nil, err
	})
	return outcome, err
}

// withoutResults keeps what the autograder printed for the staff, as Gradescope does.
func withoutResults(ran sandbox.Result, limits sandbox.Limits, unread error) judge.Outcome {
	verdict := judge.RuntimeError
	message := fmt.Sprintf("The autograder's results.json %v. Check that your files have the names that the statement gives, "+
		"that they compile, and that they do not end the program.", unread)
	switch ran.Exceeded {
	case sandbox.CPULimit, sandbox.WallLimit:
		verdict, message = judge.TimeLimitExceeded, fmt.Sprintf("The autograder had not ended after %s.", limits.CPU.Round(time.Second))
	case sandbox.MemoryLimit:
		verdict, message = judge.MemoryLimitExceeded, fmt.Sprintf("The autograder needed more than its %d MB of memory.", limits.MemoryBytes>>20)
	case sandbox.OutputLimit:
		verdict, message = judge.OutputLimitExceeded, "The autograder printed too much."
	case sandbox.NoLimit:
	}
	return judge.Outcome{Verdict: verdict, Total: 1, CompileOutput: []byte(message), Tests: []judge.TestOutcome{{
		Verdict: verdict, Stdout: ran.Stdout, Earned: new(0.0), Reported: &judge.ReportedTest{Name: autograder.Name},
	}}}
}

// checkSetUp says what a script would install or fetch that this machine lacks.
func (v verifier) checkSetUp(ctx context.Context) error {
	const name = "Set-up"
	s, err := v.submission(ctx, definition.Original(v.problem.Problem), problems.Limits{TimeMS: scriptMS, MemoryMB: v.problem.Limits.MemoryMB})
	if err != nil {
		return err
	}
	var lacking []string
	var setUp sandbox.Result
	_, err = s.inBox(ctx, func(shop *kit.Workshop) (_ *results, err error) {
		grader := s.autograderIn(shop)
		if s.framework.ID == frameworks.Gradescope {
			setUp, err = grader.SetUp(ctx)
		} else {
			_, err = s.buildAndRun(ctx, shop, s.project, nil, true)
		}
		if err == nil {
			lacking, err = grader.Lacking(ctx, shop, s.env)
		}
		return nil, err
	})
	if len(lacking) > 0 {
		v.Add(name, judge.Warning, "", "There is no network here, and the workers lack what it asks for: %s. "+
			"If the tests need that, ask the operator to install it or to declare an environment that has it.", judge.Excerpt([]byte(strings.Join(lacking, ", "))))
	} else if err == nil {
		v.Add(name, judge.Passed, "", "The workers have all that it would install, though perhaps in other versions.")
	}
	if setUp.ExitCode != 0 {
		v.Add(name, judge.Warning, "", "setup.sh failed, and the autograder runs all the same. It can write only below /autograder and /tmp. %s", judge.Excerpt(setUp.Stdout))
	}
	return err
}

func (v verifier) checkAutograder(ctx context.Context) error {
	reference, solved := v.problem.Reference()
	if !solved {
		v.Add("Solution", judge.Warning, "", "There is none, so nothing shows that the autograder works here. Hand a solution in yourself before students do.")
		return nil
	}
	for _, name := range []string{"Solution", "Second run"} {
		s, err := v.submission(ctx, reference.Code, v.problem.Limits)
		if err != nil {
			return err
		}
		outcome, err := s.autograde(ctx, judge.Task{Tests: v.Tests})
		if err != nil {
			return err
		}
		for _, test := range outcome.Tests {
			if isPartial := test.Earned != nil && *test.Earned > 0; test.Verdict != judge.Accepted && !isPartial { // some tests never give all
				said := cmp.Or(test.Failure, &judge.Failure{Message: string(outcome.CompileOutput)}).Message
				v.Add(name, judge.Failed, test.Reported.Name, "It fails this test. %s\n%s", judge.Shortened(said), judge.Excerpt(test.Stdout))
				return nil
			}
		}
		if outcome.Verdict != judge.Accepted {
			v.Add(name, judge.Warning, "", "It fails no test, but scores %.4g%%. Check that the points of the problem's one test are the autograder's total.", outcome.Score)
			return nil
		}
		v.Add(name, judge.Passed, "", "It earns every point, in %s.", count(outcome.Total))
	}
	return nil
}
