package judge

import (
	"context"
	"fmt"
	"math"
	"strings"
)

func solutionName(index int) string { return fmt.Sprint("Solution ", index+1) }

// checkSolution judges an author's solution as a student's would be, and holds the verdict against the declared one.
func (v *verifier) checkSolution(ctx context.Context, index int) error {
	solution, name := v.problem.Solutions[index], solutionName(index)
	language, known := FindLanguage(solution.Language)
	if !known {
		v.add(name, Failed, "", "There is no language %q.", solution.Language)
		return nil
	}
	outcome, err := v.machine.Judge(ctx, Task{Problem: v.problem, Language: language.ID, Code: solution.Code, Tests: v.tests})
	if err != nil {
		return err
	}
	declared := Verdict(solution.Expect)
	input, detail := v.firstFailure(v.tests, outcome)
	switch {
	case outcome.Verdict == Accepted && declared == Accepted:
		v.slowestMS = max(v.slowestMS, float64(outcome.TimeMS)/language.kit.TimeFactor)
		v.add(name, Passed, "", "%s: accepted, in at most %d ms a test.", language.Name, outcome.TimeMS)
	case outcome.Verdict == declared:
		v.add(name, Passed, input, "%s: %s, as declared.", language.Name, inWords(declared))
	case outcome.Verdict == Accepted:
		v.add(name, Failed, "", "%s: declared as %s, but it passes every test. Add a test that catches it.", language.Name, inWords(declared))
	default:
		v.add(name, Failed, input, "%s: declared as %s, but the verdict is %s. %s", language.Name, inWords(declared), inWords(outcome.Verdict), detail)
	}
	return nil
}

func inWords(v Verdict) string { return strings.ToLower(v.Label()) }

func (v *verifier) suggestTimeLimit() {
	const name, factor, leastMS, stepMS = "Time limit", 3, 500, 100
	if _, ran := v.problem.Reference(); !ran || !v.Sound() && v.slowestMS == 0 {
		return
	}
	v.SuggestedTimeMS = max(leastMS, int(math.Ceil(factor*v.slowestMS/stepMS))*stepMS)
	level := Passed
	if 2*v.slowestMS > float64(v.problem.Limits.TimeMS) {
		level = Warning
	}
	v.add(name, level, "", "The limit is %d ms. The slowest accepted solution needs %.0f ms of it, so %d ms would leave room.",
		v.problem.Limits.TimeMS, v.slowestMS, v.SuggestedTimeMS)
}
