package authoring

import (
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/fault"
)

// The ways to compare an answer. A tolerance goes with any of them.
const (
	exactly       = "exact"
	anyOrder      = "any_order"
	anyInnerOrder = "any_inner_order"
	anyOrderAtAll = "any_order_at_all"
	byChecker     = "checker"
)

// reader turns typed text into a problem, and collects what it could not read.
type reader struct {
	values
	faults []fault.Detail
}

// problemFrom reads the form of a stored problem, which is zero for a new one. Whether the result is sound is for the use case to say.
func (v values) problemFrom(stored problems.Problem) (problems.Problem, []fault.Detail) {
	r := &reader{values: v}
	if v.isStdio() {
		problem := r.stdioProblem(stored)
		return problem, r.faults
	}
	problem := problems.Problem{
		Title: v.line("title"), Summary: v.line("summary"), Statement: v.text("statement"), Signature: r.signature(),
		Limits: r.limits(), Validator: v.program("validator"), Generator: v.program("generator"),
	}
	mode := v.Get("comparison")
	problem.Comparison.AnyOrder = mode == anyOrder || mode == anyOrderAtAll
	problem.Comparison.AnyInnerOrder = mode == anyInnerOrder || mode == anyOrderAtAll
	if problem.Signature.Returns.Kind == signatures.Float {
		problem.Comparison.Tolerance, _ = r.number("comparison.tolerance").Float64() // zero if blank
	}
	if mode == byChecker {
		if problem.Checker = v.program("checker"); problem.Checker == nil {
			r.refuse("checker.source", "write the checker, or compare answers in another way")
		}
	}
	for _, row := range v.rows(solutions) {
		problem.Solutions = append(problem.Solutions, v.solution(row))
	}
	return problem, r.faults
}

func (r *reader) limits() problems.Limits {
	return problems.Limits{TimeMS: orZero(r.whole("limits.time_ms")), MemoryMB: orZero(r.whole("limits.memory_mb"))}
}

func (v values) solution(row string) problems.Solution {
	solution := problems.Solution{Expect: v.Get(row + ".expect"), Program: problems.Program{Language: v.Get(row + ".language"), Code: problems.OneSource(v.text(row + ".source"))}}
	if solution.Expect != problems.ExpectAccepted {
		solution.Hint = v.line(row + ".hint")
	}
	return solution
}

func (v values) program(name string) *problems.Program {
	if !v.isWritten(name) {
		return nil
	}
	return &problems.Program{Language: v.Get(name + ".language"), Code: problems.OneSource(v.text(name + ".source"))}
}

func (r *reader) signature() signatures.Signature {
	signature := signatures.Signature{Name: r.line("signature.name"), Returns: r.typeOf("signature.returns")}
	for alias := range strings.FieldsSeq(strings.ReplaceAll(r.Get("signature.aliases"), ",", " ")) {
		signature.Aliases = append(signature.Aliases, alias)
	}
	for _, row := range r.rows(params) {
		signature.Params = append(signature.Params, r.param(row))
	}
	for line := range strings.Lines(r.Get("signature.relations")) {
		if line = strings.TrimSpace(line); line != "" {
			signature.Relations = append(signature.Relations, line)
		}
	}
	return signature
}

// param leaves out the constraints that the form hides for the type.
func (r *reader) param(row string) signatures.Param {
	param := signatures.Param{Name: r.line(row + ".name"), Type: r.typeOf(row + ".type")}
	has := traitsOf(param.Type)
	if has.numbers {
		param.Min, param.Max = r.number(row+".min"), r.number(row+".max")
	}
	if has.length {
		param.MinLength, param.MaxLength = r.whole(row+".min_length"), r.whole(row+".max_length")
		param.Distinct, param.Sorted = r.Has(row+".distinct"), r.Has(row+".sorted")
	}
	if has.items {
		param.MinItemLength, param.MaxItemLength = r.whole(row+".min_item_length"), r.whole(row+".max_item_length")
		param.Rectangular = r.Has(row + ".rectangular")
	}
	if has.letters {
		param.Alphabet = r.Get(row + ".alphabet") // a space may be one of its characters
	}
	return param
}

func (r *reader) refuse(field, message string) {
	r.faults = append(r.faults, fault.Detail{Field: field, Message: message})
}

func (r *reader) typeOf(field string) signatures.Type {
	found, err := signatures.ParseType(r.Get(field))
	if err != nil {
		r.refuse(field, err.Error())
	}
	return found
}

// powerOfTen is how statements write bounds: 10^5, -10^9, 2*10^4.
var powerOfTen = regexp.MustCompile(`^(-?)(?:(\d+) ?[*×·x] ?)?10\^(-?\d+)$`)

func (r *reader) number(field string) json.Number {
	text := r.line(field)
	if text == "" {
		return ""
	}
	if m := powerOfTen.FindStringSubmatch(text); m != nil {
		text = m[1] + cmp.Or(m[2], "1") + "e" + m[3]
	}
	// A long keeps digits that a float would round.
	for _, kind := range []signatures.Kind{signatures.Long, signatures.Float} {
		if value, err := (signatures.Type{Kind: kind}).ParseAnswer(text); err == nil {
			return json.Number(signatures.Encode(value))
		}
	}
	r.refuse(field, "give a number, such as 100, 1e9 or 10^5")
	return ""
}

func (r *reader) whole(field string) *int {
	text := r.number(field).String()
	if text == "" {
		return nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n > math.MaxInt32 {
		r.refuse(field, "give a whole number below 2^31")
		return nil
	}
	return &n
}

func orZero(n *int) int {
	if n == nil {
		return 0
	}
	return *n
}
