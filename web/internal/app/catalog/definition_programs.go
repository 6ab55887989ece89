package catalog

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/paging"
)

// solutions keeps the rules of those that were there before and are to get the same verdict.
func (f *flaws) solutions(given, before []problems.Solution) (solutions []problems.Solution) {
	most := max(MaxSolutions, len(before)) // a package may bring more
	f.RefuseIf(len(given) > most, "solutions", "may be at most %d", most)
	programs := paging.Map(before, func(s problems.Solution) problems.Program { return s.Program })
	for i, solution := range given[:min(len(given), most)] {
		field := fmt.Sprintf("solutions[%d]", i)
		var was problems.Solution
		if n := findProgram(solution.Program, programs); n >= 0 {
			was = before[n]
		}
		solution.Program = f.program(field, solution.Program, was.Program)
		solution.Expect = cmp.Or(strings.ToLower(strings.TrimSpace(solution.Expect)), problems.ExpectAccepted)
		if solution.Rules = nil; solution.Expect == was.Expect {
			solution.Rules = was.Rules
		}
		f.RefuseIf(solution.Expect != was.Expect && !slices.Contains(Expectations, judge.Verdict(solution.Expect)), field+".expect", "must be one of %s",
			strings.Join(paging.Map(Expectations, func(v judge.Verdict) string { return string(v) }), ", "))
		solution.Hint = f.OneLine(field+".hint", strings.Join(strings.Fields(solution.Hint), " "), maxHint)
		solutions = append(solutions, solution)
	}
	return solutions
}

func (f *flaws) Programs(field string, given, before []problems.Program) (programs []problems.Program) {
	most := max(maxValidators, len(before))
	f.RefuseIf(len(given) > most, field, "may be at most %d", most)
	for i, program := range given[:min(len(given), most)] {
		var was problems.Program
		if n := findProgram(program, before); n >= 0 {
			was = before[n]
		}
		programs = append(programs, f.program(fmt.Sprintf("%s[%d]", field, i), program, was))
	}
	return programs
}

func (f *flaws) OptionalProgram(field string, program, before *problems.Program) *problems.Program {
	if program == nil {
		return nil
	}
	return new(f.program(field, *program, *cmp.Or(before, &problems.Program{})))
}

// program keeps the one that was there, with its files, unless another source is given.
func (f *flaws) program(field string, program, was problems.Program) problems.Program {
	if was.Language != "" && sameCode(program, was) {
		return was
	}
	language, err := languages.Find(program.Language)
	f.Refuse(field+".language", err)
	source, err := judge.CleanSource([]byte(unnamed(program)))
	f.Refuse(field+".source", err)
	f.text(field+".source", string(source))
	cleaned := problems.Program{Language: language.ID, Code: problems.OneSource(source)}
	if was.Language == cleaned.Language && !was.Code.Named() {
		cleaned.Name = was.Name
	}
	return cleaned
}

// findProgram looks for a program's earlier self by its name, or by its code if it comes without one.
func findProgram(program problems.Program, among []problems.Program) int {
	return slices.IndexFunc(among, func(other problems.Program) bool {
		if program.Name != "" {
			return program.Name == other.Name
		}
		return !other.Code.Named() && sameCode(program, other)
	})
}

func unnamed(p problems.Program) string {
	if p.Code.Named() {
		return ""
	}
	return p.Code.Source()
}

// sameCode overlooks what a browser does to line ends.
func sameCode(a, b problems.Program) bool {
	first, firstErr := judge.CleanSource([]byte(unnamed(a)))
	second, secondErr := judge.CleanSource([]byte(unnamed(b)))
	return a.Language == b.Language && (unnamed(a) == unnamed(b) || firstErr == nil && secondErr == nil && bytes.Equal(first, second))
}
