package unittests

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/verify"
	"gavel/problems"
	"gavel/problems/frameworks"
	definition "gavel/problems/kinds/unittests"
)

type verifier struct {
	*verify.Verifier
	*kind
}

// Verify checks that the solution passes twice, that the starter does not, and what visible tests could give away.
func (k *kind) Verify(ctx context.Context, tests []judge.Test, progress func(done, total int)) (judge.Report, error) {
	v := verifier{&verify.Verifier{Problem: k.problem, Tests: tests}, k}
	plan := verify.Plan{
		Foundations: []verify.Step{{Name: "Tests", Run: v.checkFirstRun}, {Name: "Second run", Run: v.checkSecondRun}},
		Rest:        []verify.Step{{Name: "Starter", Run: v.checkStarter}, {Name: "Visible tests", Run: v.checkVisibleTests}},
		Conclude:    v.checkTimeLimit,
	}
	if k.framework.ID == frameworks.Gradescope {
		plan.Foundations, plan.Rest, plan.Conclude = []verify.Step{{Name: "Solution", Run: v.checkAutograder}}, plan.Rest[:1], func() {}
	}
	if k.framework.IsScript() {
		plan.Foundations = slices.Insert(plan.Foundations, 0, verify.Step{Name: "Set-up", Run: v.checkSetUp})
	}
	reference := slices.IndexFunc(k.problem.Solutions, func(s problems.Solution) bool { return s.Expect == problems.ExpectAccepted })
	for i, step := range v.SolutionSteps() {
		if i != reference {
			plan.Rest = append(plan.Rest, step)
		}
	}
	return v.Run(ctx, plan, progress)
}

func (v verifier) checkFirstRun(ctx context.Context) error {
	const maxListed = 5
	if err := v.discover(ctx); err != nil {
		return err
	}
	found := v.discovery
	v.Add("Tests", judge.Passed, "", "%s found %s.", v.framework.Name, count(len(found.tests)))
	if len(found.skipped) > 0 {
		v.Add("Tests", judge.Warning, "", "Left out, as disabled or skipped: %s. To count them, turn on running disabled tests.", some(found.skipped))
	}
	if found.unweighed != "" {
		v.Add("Points", judge.Warning, "", "Classroom's command %.200q selects none of the tests, so each is worth 1 point. Set their points yourself.", found.unweighed)
	}
	if found.complaint != "" {
		v.Add("Tests", judge.Warning, "", "They do not work with the starter yet. Make sure that students can mend this:\n%s", found.complaint)
	}
	if _, solved := v.problem.Reference(); !solved {
		v.Add("Solution", judge.Warning, "", "There is none, so nothing shows that the tests can be passed.")
		return nil
	}
	failing := slices.DeleteFunc(slices.Clone(found.tests), func(t judge.Test) bool { return found.byID[idOf(t)].Verdict == judge.Accepted })
	total := fmt.Sprintf("It fails %d of %s. ", len(failing), count(len(found.tests)))
	for _, test := range failing[:min(len(failing), maxListed)] {
		v.Add("Solution", judge.Failed, test.Name, "%s%s", total, account(found.byID[idOf(test)].TestOutcome))
		total = ""
	}
	if len(failing) == 0 {
		v.Add("Solution", judge.Passed, "", "It passes every test.")
	} else if !v.problem.StarterFiles.HasContent() {
		v.Add("Starter", judge.Warning, "", "There is none. If the code that fails is for students to repair or finish, make it the starter: "+
			"import it again and choose that, or give --code starter.")
	}
	return nil
}

// checkSecondRun judges the reference as a student's code would be.
func (v verifier) checkSecondRun(ctx context.Context) error {
	const name = "Second run"
	reference, solved := v.problem.Reference()
	if !solved {
		return nil
	}
	if err := (definition.Kind{}).Screen(v.problem.Problem, reference.Code); err != nil {
		v.Add("Solution", judge.Failed, "", "A student who handed it in would be told that %v.", err)
		return nil
	}
	s, err := v.submission(ctx, reference.Code, v.problem.Limits)
	if err != nil {
		return err
	}
	var ids []string
	for _, test := range v.Tests {
		ids = append(ids, idOf(test))
	}
	ran, err := s.runAll(ctx, ids)
	if err != nil {
		return err
	}
	for _, test := range v.Tests {
		if r := ran.byID[idOf(test)]; r.Verdict != judge.Accepted {
			v.Add(name, judge.Failed, test.Name, "The solution passed this test once and then failed it, so a right answer could fail too. "+
				"Look for chance, the time of day or a tight limit. %s", account(r.TestOutcome))
			return nil
		}
	}
	v.Add(name, judge.Passed, "", "It agrees with the first.")
	return nil
}

func (v verifier) checkStarter(ctx context.Context) error {
	const name = "Starter"
	starter := v.problem.StarterFiles
	if !starter.HasContent() {
		return nil
	}
	s, err := v.submission(ctx, starter, v.problem.Limits)
	if err != nil {
		return err
	}
	outcome, err := s.Judge(ctx, judge.Task{Tests: v.Tests})
	switch _, solved := v.problem.Reference(); {
	case err != nil:
	case outcome.Verdict == judge.Accepted:
		v.Add(name, judge.Failed, "", "It passes every test, so a student would have nothing to do. If it is the solution, take it out of the starter.")
	case outcome.Verdict == judge.CompileError:
		v.Add(name, judge.Passed, "", "It passes no test, as it does not compile with them yet.")
	case !solved && 4*outcome.Passed > 3*outcome.Total:
		v.Add(name, judge.Warning, "", "It passes %d of %s. Make sure that it is no solution, since students get it.", outcome.Passed, count(outcome.Total))
	default:
		v.Add(name, judge.Passed, "", "It passes %d of %s.", outcome.Passed, count(outcome.Total))
	}
	return err
}

// checkVisibleTests runs them as Run does, and says which hidden files come along.
func (v verifier) checkVisibleTests(ctx context.Context) error {
	const name = "Visible tests"
	var visible, hidden []string
	for _, test := range v.Tests {
		if test.Visible {
			visible = append(visible, idOf(test))
		} else {
			hidden = append(hidden, idOf(test))
		}
	}
	if i := slices.IndexFunc(hidden, func(id string) bool { return v.isVisible(fileOf(id)) }); i >= 0 {
		v.Add(name, judge.Warning, "", "Students can read %s, although a test in it is hidden.", fileOf(hidden[i]))
	}
	reference, solved := v.problem.Reference()
	if len(visible) == 0 {
		v.Add(name, judge.Warning, "", "There are none, so students learn only which tests fail, and not why.")
	}
	if len(visible) == 0 || !solved || !v.hasHiddenFiles() {
		return nil
	}
	s, err := v.submission(ctx, reference.Code, v.problem.Limits)
	if err != nil {
		return err
	}
	const needsHidden = "Without the hidden files the solution fails them, so Run and their messages would mislead. Make visible the file that they need. %s"
	ran, err := s.runOpen(ctx, visible, visible)
	if message, rejected := languages.Rejected(err); rejected {
		v.Add(name, judge.Warning, "", needsHidden, judge.Excerpt(message))
		return nil
	}
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(visible, func(id string) bool { return ran.byID[id].Verdict != judge.Accepted }); i >= 0 {
		v.Add(name, judge.Warning, visible[i], needsHidden, account(ran.byID[visible[i]].TestOutcome))
	}
	if beside := slices.DeleteFunc(ran.files.Names(), v.isVisible); len(beside) > 0 {
		v.Add(name, judge.Passed, "", "They run without the hidden tests, but with %s, which a student's code could read.", some(beside))
	}
	return nil
}

func (v verifier) checkTimeLimit() {
	if _, solved := v.problem.Reference(); !solved {
		return
	}
	v.SuggestedTimeMS = v.roomyTimeMS()
	if v.SuggestedTimeMS > max(scriptMS, 2*v.problem.Limits.TimeMS) {
		v.Add("Time limit", judge.Warning, "", "The limit is %d ms a test, of which the solution needs more than half. %d ms would leave room.",
			v.problem.Limits.TimeMS, v.SuggestedTimeMS)
	}
}

func some(names []string) string {
	const most = 8
	if len(names) > most {
		names = append(names[:most:most], "others")
	}
	return strings.Join(names, ", ")
}

func count(tests int) string {
	if tests == 1 {
		return "1 test"
	}
	return strconv.Itoa(tests) + " tests"
}
