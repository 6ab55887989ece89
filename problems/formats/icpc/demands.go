package icpc

import (
	"reflect"
	"slices"
	"strings"

	"gavel/problems"
)

// The judge's verdicts.
const (
	accepted     = problems.ExpectAccepted
	wrongAnswer  = "wrong_answer"
	tooSlow      = "time_limit_exceeded"
	outOfMemory  = "memory_limit_exceeded"
	tooMuchOut   = "output_limit_exceeded"
	runtimeError = "runtime_error"
	compileError = "compile_error"
)

var allVerdicts = []string{accepted, wrongAnswer, tooSlow, outOfMemory, tooMuchOut, runtimeError, compileError}

// demand is what a solution must get.
type demand struct {
	expect string
	rules  []problems.Rule
}

// verdictsNamed gives the verdicts that a folder, a tag or submissions.yaml means by a word.
func verdictsNamed(word string) []string {
	switch word = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), "-", "_"); word {
	case "ac", "correct":
		return []string{accepted}
	case "wa", "no_output":
		return []string{wrongAnswer}
	case "tle", "timelimit":
		return []string{tooSlow}
	case "rte", "run_error", "run_time_error": // the format has no verdicts for memory or output
		return []string{runtimeError, outOfMemory, tooMuchOut}
	case "output_limit":
		return []string{tooMuchOut}
	case "compiler_error":
		return []string{compileError}
	}
	if slices.Contains(allVerdicts, word) {
		return []string{word}
	}
	return nil
}

// mainVerdict prefers a rejection, so that a solution that may fail never becomes the reference.
func mainVerdict(verdicts []string) string {
	for _, verdict := range verdicts {
		if verdict != accepted {
			return verdict
		}
	}
	if len(verdicts) == 0 {
		return ""
	}
	return accepted
}

// folderDemand says what filing a solution in a folder means. Before 2025-09, tools compare only the overall verdict.
func folderDemand(v version, folder string) demand {
	verdicts := verdictsNamed(folder)
	var rule problems.Rule
	switch {
	case folder == "partially_accepted":
		return demand{wrongAnswer, []problems.Rule{{Partial: true}}}
	case folder == "rejected":
		verdicts = slices.Concat([]string{wrongAnswer, tooSlow}, verdictsNamed("rte"))
		rule.Required = verdicts
	case folder == "brute_force":
		verdicts = slices.Concat([]string{tooSlow}, verdictsNamed("rte"))
		rule.Permitted, rule.Required = union([]string{accepted}, verdicts), verdicts
	case verdicts == nil:
		return demand{}
	case v == format25 && verdicts[0] != accepted && verdicts[0] != compileError:
		rule.Permitted, rule.Required = union([]string{accepted}, verdicts), verdicts
	default:
		rule.Overall = verdicts
	}
	return demand{verdicts[0], []problems.Rule{rule}}.simplified()
}

// simplified drops a rule that only repeats the expected verdict.
func (d demand) simplified() demand {
	if reflect.DeepEqual(d.rules, []problems.Rule{{Overall: []string{d.expect}}}) {
		d.rules = nil
	}
	return d
}
