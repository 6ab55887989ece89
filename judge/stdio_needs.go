package judge

import (
	"slices"

	"gavel/problems"
)

// LimitsFor returns the limits of one test of a problem in this language.
func (l Language) LimitsFor(p problems.Problem) problems.Limits {
	limits := l.Limits(p.Limits)
	if p.Stdio != nil && p.Stdio.SameTimeLimit {
		limits.TimeMS = p.Limits.TimeMS
		// A package's memory limit is exact too, but for a runtime that needs room of its own.
		if l.ID == "c" || l.ID == "cpp" || l.ID == "rust" {
			limits.MemoryMB = p.Limits.MemoryMB
		}
	}
	return limits
}

// Allows reports whether a problem takes submissions in a language.
func Allows(p problems.Problem, languageID string) bool {
	return p.Stdio == nil || p.Stdio.Languages == nil || slices.Contains(p.Stdio.Languages, languageID)
}

// CanDraw reports whether fresh inputs can be made, as counterexamples, hunts and generated tests need.
func CanDraw(p problems.Problem) bool { return p.Stdio == nil || p.Generator != nil }

// LanguagesToJudge lists the languages that judging a submission needs beside the submission's own.
func LanguagesToJudge(p problems.Problem) []string {
	var programs []problems.Program
	if p.Checker != nil {
		programs = append(programs, *p.Checker)
	}
	if p.Stdio != nil {
		programs = append(programs, p.Stdio.OutputValidators...)
	}
	return languagesOfPrograms(programs)
}

// LanguagesOf lists the languages that a problem's Examiner needs.
func LanguagesOf(p problems.Problem) []string {
	var programs []problems.Program
	if reference, ok := p.Reference(); ok && p.Builtin == "" {
		programs = append(programs, reference)
	}
	for _, program := range []*problems.Program{p.Validator, p.Generator, p.Checker} {
		if program != nil {
			programs = append(programs, *program)
		}
	}
	if p.Stdio != nil {
		programs = slices.Concat(programs, p.Stdio.InputValidators, p.Stdio.OutputValidators)
	}
	return languagesOfPrograms(programs)
}

func languagesOfPrograms(programs []problems.Program) (ids []string) {
	for _, program := range programs {
		if program.Language == problems.Scripted {
			ids = append(ids, scriptLanguages...)
		} else {
			ids = append(ids, program.Language)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// scriptLanguages are those whose tools a package's scripts may count on.
var scriptLanguages = []string{"c", "cpp", "python"}
