package judge

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gavel/problems"
	"gavel/problems/builtin"
)

// exceeded reports whether a verdict is for passing a limit.
func exceeded(v Verdict) bool {
	return v == TimeLimitExceeded || v == MemoryLimitExceeded || v == OutputLimitExceeded
}

// teaches reports whether a solution has a hint, and fails a test as a student's program might.
func teaches(s problems.Solution) bool {
	return s.Hint != "" && s.Expect != problems.ExpectAccepted && Verdict(s.Expect) != CompileError
}

// HasHintFor reports whether a problem knows a mistake that a program with this verdict might share.
func HasHintFor(p problems.Problem, v Verdict) bool {
	if !Refutable(v) && !exceeded(v) {
		return false
	}
	if d, ok := builtin.Find(p.Builtin); ok && slices.ContainsFunc(d.Mistakes, func(m builtin.Mistake) bool {
		return m.TooSlow == exceeded(v) && v != OutputLimitExceeded
	}) {
		return true
	}
	return slices.ContainsFunc(p.Solutions, teaches)
}

// declaredHint is the hint of the wrong solution that a program is a copy of. That needs no evidence from running it.
func declaredHint(p problems.Problem, suspect Suspect) string {
	own := essence(suspect.Code.Source())
	for _, s := range p.Solutions {
		if teaches(s) && s.Language == suspect.Language && own != "" && essence(s.Code.Source()) == own {
			return s.Hint
		}
	}
	return ""
}

// essence is a source without what copying it may change: a byte-order mark, line ends, trailing space and blank lines.
func essence(source string) string {
	var kept []string
	for line := range strings.Lines(strings.TrimPrefix(source, "\ufeff")) {
		if line = strings.TrimRightFunc(line, unicode.IsSpace); line != "" {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

// checkHints warns of each hint that no student can get.
func (v *verifier) checkHints() {
	for i, s := range v.problem.Solutions {
		var reason string
		switch first := declaredHint(v.problem, Suspect{Language: s.Language, Code: s.Code}); {
		case s.Hint == "":
			continue
		case !teaches(s):
			reason = "a hint goes to a program that fails a test, and this solution is declared as " + inWords(Verdict(s.Expect))
		case first != "" && first != s.Hint:
			reason = "an earlier solution has the same source and another hint"
		default:
			continue
		}
		v.add("Hint", Warning, "", "The hint of %s can never show: %s.", cmp.Or(s.Name, strings.ToLower(solutionName(i))), reason)
	}
}
