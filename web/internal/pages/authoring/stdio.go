package authoring

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
)

// The form of a standard-input problem shows only some of what a package holds. It is read over the stored problem,
// so that the rest is kept.
const (
	stdioKind       = "stdio"
	inputValidator  = "stdio.input_validators[0]"
	outputValidator = "stdio.output_validators[0]"
	compareField    = "stdio.compare"
	flagsField      = "stdio.validator_flags"
)

func (v values) isStdio() bool { return v.Get("kind") == stdioKind }

// fitsForm reports whether the programs are at most one, and one that a text box can hold.
func fitsForm(programs ...problems.Program) bool {
	if len(programs) != 1 {
		return len(programs) == 0
	}
	_, known := judge.FindLanguage(programs[0].Language)
	return known && !programs[0].Code.Named() && strings.TrimSpace(programs[0].Code.Source()) != "" && len(programs[0].Code.Source()) <= judge.MaxSourceBytes
}

func listOf(program *problems.Program) []problems.Program {
	if program == nil {
		return nil
	}
	return []problems.Program{*program}
}

func firstOf(programs []problems.Program) *problems.Program {
	if len(programs) == 0 {
		return nil
	}
	return &programs[0]
}

// shownSolutions gives the positions of those that the form has a row for.
func shownSolutions(problem problems.Problem) (positions []int) {
	for i, solution := range problem.Solutions {
		isOffered := slices.Contains(catalog.Expectations, judge.Verdict(solution.Expect))
		if isOffered && fitsForm(solution.Program) && len(positions) < catalog.MaxSolutions {
			positions = append(positions, i)
		}
	}
	return positions
}

func flagsLine(stdio *problems.Stdio) string { return strings.Join(stdio.ValidatorFlags(), " ") }

func stdioOf(problem problems.Problem) problems.Stdio {
	if problem.Stdio == nil {
		return problems.Stdio{}
	}
	return *problem.Stdio
}

func (v values) fillStdio(problem problems.Problem) {
	v.Set("kind", stdioKind)
	for i, position := range shownSolutions(problem) {
		row := rowName(solutions, i)
		v.fillSolution(row, problem.Solutions[position])
		v.Set(row+".stored", strconv.Itoa(position))
		v.Set(row+".name", problem.Solutions[position].Name)
	}
	v.fillProgram(inputValidator, firstOf(problem.Stdio.InputValidators))
	v.fillProgram(outputValidator, firstOf(problem.Stdio.OutputValidators))
	v.fillProgram("generator", problem.Generator)
	v.Set(compareField, string(cmp.Or(problem.Stdio.Compare, problems.ByTokens)))
	if problem.Title == "" { // it is new
		v.Set(compareField, string(problems.ByLines))
	}
	v.Set(flagsField, flagsLine(problem.Stdio))
}

func (r *reader) stdioProblem(stored problems.Problem) problems.Problem {
	problem, stdio := stored, stdioOf(stored)
	problem.Title, problem.Summary, problem.Statement = r.line("title"), r.line("summary"), r.text("statement")
	problem.Signature, problem.Stdio, problem.Limits = signatures.StdioSignature(), &stdio, r.limits()
	problem.Solutions = r.stdioSolutions(stored)
	problem.Generator = firstOf(r.helpers("generator", listOf(stored.Generator)))
	stdio.InputValidators = r.helpers(inputValidator, stdio.InputValidators)
	stdio.OutputValidators = r.helpers(outputValidator, stdio.OutputValidators)
	if rule := problems.OutputRule(r.line(compareField)); stored.Stdio == nil || rule != cmp.Or(stdio.Compare, problems.ByTokens) {
		stdio.Compare = cmp.Or(rule, stdio.Compare)
	}
	if flags := r.line(flagsField); flags != flagsLine(&stdio) {
		stdio = stdio.WithValidatorFlags(strings.Fields(flags))
	}
	return problem
}

func (v values) helpers(field string, stored []problems.Program) []problems.Program {
	if !fitsForm(stored...) {
		return stored
	}
	typed := listOf(v.program(field))
	if len(typed) == 1 && len(stored) == 1 {
		typed[0] = edited(stored[0], typed[0])
	}
	return typed
}

// edited keeps a program's name unless its language changes, and its line ends unless its text does.
func edited(stored, typed problems.Program) problems.Program {
	if typed.Language != stored.Language {
		return typed
	}
	if typed.Code.Source() != strings.ReplaceAll(stored.Code.Source(), "\r\n", "\n") {
		stored.Code = typed.Code
	}
	return stored
}

// stdioSolutions keeps the stored order, on which the choice of the reference depends. New solutions go last.
func (v values) stdioSolutions(stored problems.Problem) (all []problems.Solution) {
	rows, shown := v.rows(solutions), shownSolutions(stored)
	for position, solution := range stored.Solutions {
		if !slices.Contains(shown, position) {
			all = append(all, solution)
			continue
		}
		i := slices.IndexFunc(rows, func(row string) bool { return v.Get(row+".stored") == strconv.Itoa(position) })
		if i < 0 {
			continue
		}
		typed := v.solution(rows[i])
		if typed.Program = edited(solution.Program, typed.Program); typed.Expect == solution.Expect {
			typed.Rules = solution.Rules
		}
		all, rows = append(all, typed), slices.Delete(rows, i, i+1)
	}
	for _, row := range rows {
		all = append(all, v.solution(row))
	}
	return all
}
