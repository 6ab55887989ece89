package authoring

import (
	"net/url"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
)

// blank is what a new problem starts from.
func blank() problems.Problem {
	return problems.Problem{
		Signature: signatures.Signature{Returns: signatures.Type{Kind: signatures.Int}, Params: []signatures.Param{{Type: signatures.Type{Kind: signatures.Int, Depth: 1}}}},
		Limits:    problems.Limits{TimeMS: catalog.DefaultTimeMS, MemoryMB: catalog.DefaultMemoryMB},
	}
}

// fill is the form of a problem: values.problemFrom reads it back.
func fill(problem problems.Problem) values {
	signature, tolerance := problem.Signature, problem.Comparison.Tolerance
	if signature.Returns.Kind != signatures.Float {
		tolerance = problems.DefaultTolerance
	}
	v := values{url.Values{
		"title": {problem.Title}, "summary": {problem.Summary}, "statement": {problem.Statement},
		"signature.name": {signature.Name}, "signature.returns": {signature.Returns.String()},
		"signature.aliases": {strings.Join(signature.Aliases, ", ")}, "signature.relations": {strings.Join(signature.Relations, "\n")},
		"comparison": {comparisonMode(problem)}, "comparison.tolerance": {strconv.FormatFloat(tolerance, 'f', -1, 64)},
		"limits.time_ms": {strconv.Itoa(problem.Limits.TimeMS)}, "limits.memory_mb": {strconv.Itoa(problem.Limits.MemoryMB)},
	}}
	if problem.Stdio != nil {
		v.fillStdio(problem)
		return v
	}
	for i, param := range signature.Params {
		v.fillParam(rowName(params, i), param)
	}
	for i, solution := range problem.Solutions {
		v.fillSolution(rowName(solutions, i), solution)
	}
	v.fillProgram("validator", problem.Validator)
	v.fillProgram("generator", problem.Generator)
	v.fillProgram("checker", problem.Checker)
	return v
}

func comparisonMode(problem problems.Problem) string {
	switch comparison := problem.Comparison; {
	case problem.Checker != nil:
		return byChecker
	case comparison.AnyOrder && comparison.AnyInnerOrder:
		return anyOrderAtAll
	case comparison.AnyOrder:
		return anyOrder
	case comparison.AnyInnerOrder:
		return anyInnerOrder
	}
	return exactly
}

func (v values) fillParam(row string, param signatures.Param) {
	for field, text := range map[string]string{
		".name": param.Name, ".type": param.Type.String(), ".min": param.Min.String(), ".max": param.Max.String(), ".alphabet": param.Alphabet,
	} {
		v.Set(row+field, text)
	}
	for field, n := range map[string]*int{
		".min_length": param.MinLength, ".max_length": param.MaxLength, ".min_item_length": param.MinItemLength, ".max_item_length": param.MaxItemLength,
	} {
		if n != nil {
			v.Set(row+field, strconv.Itoa(*n))
		}
	}
	for field, on := range map[string]bool{".distinct": param.Distinct, ".sorted": param.Sorted, ".rectangular": param.Rectangular} {
		if on {
			v.Set(row+field, "true")
		}
	}
}

func (v values) fillSolution(row string, solution problems.Solution) {
	v.fillProgram(row, &solution.Program)
	v.Set(row+".expect", solution.Expect)
	v.Set(row+".hint", solution.Hint)
}

func (v values) fillProgram(name string, program *problems.Program) {
	if program != nil {
		v.Set(name+".language", program.Language)
		v.Set(name+".source", program.Code.Source())
	}
}
