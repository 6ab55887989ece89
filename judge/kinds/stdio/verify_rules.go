package stdio

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems"
)

// among reports whether a verdict is in a package's list. The format knows no verdicts for memory and output.
func among(names []string, v judge.Verdict) bool {
	has := func(v judge.Verdict) bool { return slices.Contains(names, string(v)) }
	return has(v) || v == judge.MemoryLimitExceeded && has(judge.RuntimeError) || v == judge.OutputLimitExceeded && (has(judge.RuntimeError) || has(judge.WrongAnswer))
}

func listVerdicts(names []string) string {
	return strings.ReplaceAll(strings.Join(names, " or "), "_", " ")
}

// needsEveryTest reports whether a rule could be decided by a test that a student's judging leaves out.
func needsEveryTest(rule problems.Rule) bool {
	onlyAccepted := slices.Equal(rule.Permitted, []string{problems.ExpectAccepted}) && rule.Tests == ""
	return rule.Permitted != nil && !onlyAccepted || rule.Required != nil || rule.Message != ""
}

// breach says how a trial breaks a rule, or nothing if it keeps it.
func (t trialRun) breach(rule problems.Rule, tests []judge.Test) string {
	if t.Verdict == judge.CompileError {
		if slices.Contains(slices.Concat(rule.Overall, rule.Required), string(judge.CompileError)) {
			return ""
		}
		return "it does not compile"
	}
	if err := problems.CheckGlob(rule.Tests); err != nil {
		return fmt.Sprintf("the pattern %q cannot be used: %v", rule.Tests, err)
	}
	results, where := t.Tests, ""
	if rule.Tests != "" {
		where = " in " + rule.Tests
		results = slices.DeleteFunc(slices.Clone(results), func(r judge.TestOutcome) bool { return !problems.GlobCovers(rule.Tests, tests[r.Index].Name) })
	}
	if i := slices.IndexFunc(results, func(r judge.TestOutcome) bool { return !among(rule.Permitted, r.Verdict) }); rule.Permitted != nil && i >= 0 {
		return fmt.Sprintf("the test %s gives %s, where only %s is permitted",
			cmp.Or(tests[results[i].Index].Name, fmt.Sprint(results[i].Index+1)), results[i].Verdict.Words(), listVerdicts(rule.Permitted))
	}
	switch {
	case rule.Required != nil && !slices.ContainsFunc(results, func(r judge.TestOutcome) bool { return among(rule.Required, r.Verdict) }):
		return fmt.Sprintf("no test%s gives %s", where, listVerdicts(rule.Required))
	case rule.Overall != nil && !among(rule.Overall, t.Verdict) && !among(rule.Overall, judge.Verdict(t.points[""].Verdict)):
		return fmt.Sprintf("the verdict must be %s", listVerdicts(rule.Overall))
	case rule.Message != "" && !slices.ContainsFunc(results, func(r judge.TestOutcome) bool { return bytes.Contains(r.JudgeMessage, []byte(rule.Message)) }):
		return fmt.Sprintf("no message to the judges%s holds %q", where, rule.Message)
	case rule.Partial && (t.Score == 0 || t.Score == 100):
		return "it must earn some points, but not all"
	}
	return t.scoreBreach(rule)
}

func (t trialRun) scoreBreach(rule problems.Rule) string {
	const rounding = 1e-6
	for _, name := range slices.Sorted(maps.Keys(t.points)) {
		earned := t.points[name].Earned
		switch who := cmp.Or(name, "it"); {
		case !problems.MatchGlob(rule.Tests, name) || name == "" && rule.Tests != "":
		case rule.MinScore != nil && earned < *rule.MinScore-rounding:
			return fmt.Sprintf("%s must earn at least %g points, not %g", who, *rule.MinScore, earned)
		case rule.MaxScore != nil && earned > *rule.MaxScore+rounding:
			return fmt.Sprintf("%s must earn at most %g points, not %g", who, *rule.MaxScore, earned)
		}
	}
	return ""
}
