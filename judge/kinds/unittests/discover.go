package unittests

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages"
	"gavel/judge/verify"
	"gavel/problems"
	"gavel/problems/frameworks"
	definition "gavel/problems/kinds/unittests"
	"gavel/problems/signatures"
)

// A time limit that is not stated is timeFactor times the reference's slowest test, within these bounds.
const (
	timeFactor          = 4
	leastMS, greatestMS = 1000, 20_000
	scriptMS            = 4000 // the least for a script, whose tests also compile
	unsolvedMS          = 2000 // where no solution shows what a test needs
)

// discovery is the first run of the reference, or of the starter where there is none.
type discovery struct {
	*results
	tests   []judge.Test
	skipped []string
	// unweighed is a command of Classroom's whose points could not be given to any test.
	unweighed string
	// complaint says why the tests do not work with the starter, if they had to be found without it.
	complaint string
}

// Complete finds the tests. Those given are not needed.
func (k *kind) Complete(ctx context.Context, _ []judge.Test) (judge.Completion, error) {
	if k.framework.ID == frameworks.Gradescope {
		k.problem.Limits.TimeMS = cmp.Or(k.problem.Limits.TimeMS, scriptMS)
		return judge.Completion{TimeMS: k.problem.Limits.TimeMS, Tests: []judge.Test{autograder}}, nil
	}
	if err := k.discover(ctx); err != nil {
		return judge.Completion{}, err
	}
	if k.problem.Limits.TimeMS == 0 {
		k.problem.Limits.TimeMS = k.roomyTimeMS()
	}
	return judge.Completion{TimeMS: k.problem.Limits.TimeMS, Tests: k.discovery.tests}, nil
}

func (k *kind) roomyTimeMS() int {
	language, _ := judge.FindLanguage(k.settings.Language)
	var slowest float64
	for _, r := range k.discovery.byID {
		if r.Verdict == judge.Accepted {
			slowest = max(slowest, verify.BaseTimeMS(k.problem, language, r.TimeMS))
		}
	}
	least := leastMS
	if _, solved := k.problem.Reference(); k.framework.IsScript() {
		least = scriptMS
	} else if !solved {
		least = unsolvedMS
	}
	return min(max(int(math.Ceil(timeFactor*slowest/1000))*1000, least), greatestMS)
}

func (k *kind) discover(ctx context.Context) error {
	if k.discovery != nil {
		return nil
	}
	role, advice, limits := judge.ReferenceRole, "", k.problem.Limits
	_, solved := k.problem.Reference()
	if limits.TimeMS = cmp.Or(limits.TimeMS, greatestMS); !solved {
		role, advice, limits.TimeMS = "starter", "\nThe tests are found by running them, so add a solution.", leastMS
	}
	code := definition.Original(k.problem.Problem)
	if len(code) == 0 && !k.framework.IsScript() {
		return judge.NoReference()
	}
	run := k.runSolved
	if !solved {
		run = k.runUnsolved
	}
	ran, complaint, err := run(ctx, code, limits)
	if message, rejected := languages.Rejected(err); rejected {
		return &judge.AuthorError{Program: role, Verdict: judge.CompileError, Output: advised(judge.Excerpt(message), advice)}
	}
	if err != nil {
		return err
	}
	if len(ran.broken) > 0 {
		file := slices.Min(slices.Collect(maps.Keys(ran.broken)))
		return &judge.AuthorError{Program: role, Input: file, Output: advised("the tests could not be loaded. "+account(ran.broken[file].TestOutcome), advice)}
	}
	found := &discovery{results: ran, complaint: complaint}
	for _, test := range ran.found {
		if ran.byID[test.ID].skipped {
			found.skipped = append(found.skipped, nameOf(test, ran.found))
		} else {
			found.tests = append(found.tests, k.testOf(test, ran.found))
		}
	}
	switch {
	case len(found.tests) == 0:
		return &judge.AuthorError{Program: judge.SuiteRole, Output: fmt.Sprintf("%s found no test to run, and %d that are disabled", k.framework.Name, len(ran.found))}
	case len(ran.found) > maxTests:
		return &judge.AuthorError{Program: judge.SuiteRole, Output: fmt.Sprintf("it has more than %d tests", maxTests)}
	}
	found.unweighed = weigh(k.settings.Inline(), found.tests)
	k.discovery = found
	return nil
}

func (k *kind) runSolved(ctx context.Context, code problems.Code, limits problems.Limits) (ran *results, _ string, err error) {
	s, err := k.submission(ctx, code, limits)
	if err != nil {
		return nil, "", err
	}
	ran, err = s.runAll(ctx, nil)
	return ran, "", whole(ran, err)
}

var missingLibrary = regexp.MustCompile(`No module named|package \S+ does not exist|Cannot find module|could not import|fatal error: .*No such file`)

func advised(fault, advice string) string {
	if missingLibrary.MatchString(fault) {
		advice += "\nIf what is missing is a library, add its files to the tests', or ask the operator for an environment that has it."
	}
	return fault + advice
}

func (k *kind) testOf(found harness.Found, all []harness.Found) judge.Test {
	test := judge.Test{Input: signatures.Input{found.ID}, Visible: *cmp.Or(found.Visible, new(k.isVisible(fileOf(found.ID))))}
	if !test.Visible {
		found.Title = "" // which often tells the test's data
	}
	test.Name = nameOf(found, all)
	if found.Points != nil && *found.Points >= 0 {
		test.Points = found.Points
	}
	return test
}

// nameOf leaves the file out, unless another file has a test of the same name.
func nameOf(test harness.Found, all []harness.Found) string {
	const longest = 300
	_, name, _ := strings.Cut(test.ID, "::")
	if slices.ContainsFunc(all, func(other harness.Found) bool { return other.ID != test.ID && strings.HasSuffix(other.ID, "::"+name) }) {
		name = test.ID
	}
	if title := strings.Join(strings.Fields(test.Title), " "); title != "" && !strings.Contains(name, title) {
		name += ": " + title
	}
	return fmt.Sprintf("%.*s", longest, judge.Printable([]byte(name)))
}

// account tells an author why a test failed.
func account(outcome judge.TestOutcome) string {
	text := outcome.Failure.Message
	if place := cmp.Or(outcome.Failure.InSubmission, outcome.Failure.InTest); place != nil {
		text += fmt.Sprintf(" (%s, line %d)", place.File, place.Line)
	}
	return judge.Shortened(strings.TrimSpace(text + "\n" + judge.Printable(outcome.Stderr)))
}
