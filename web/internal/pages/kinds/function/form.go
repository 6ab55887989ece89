package function

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/pages/problemform"
)

const params = "signature.params"

// The ways to compare an answer. A tolerance goes with any of them.
const (
	exactly       = "exact"
	anyOrder      = "any_order"
	anyInnerOrder = "any_inner_order"
	anyOrderAtAll = "any_order_at_all"
	byChecker     = "checker"
)

var integer = signatures.Type{Kind: signatures.Int}

// Blank takes a list of integers and returns one.
func (Kind) Blank() problems.Problem {
	list := signatures.Param{Type: signatures.Type{Kind: signatures.Int, Depth: 1}}
	return problems.Problem{Signature: signatures.Signature{Returns: integer, Params: []signatures.Param{list}}}
}

// Fill writes the signature, the comparison and the optional programs.
func (Kind) Fill(f *problemform.Form, problem problems.Problem) {
	signature, tolerance := problem.Signature, problem.Comparison.Tolerance
	if signature.Returns.Kind != signatures.Float {
		tolerance = problems.DefaultTolerance
	}
	f.Set("signature.name", signature.Name)
	f.Set("signature.returns", signature.Returns.String())
	f.Set("signature.aliases", strings.Join(signature.Aliases, ", "))
	f.Set("signature.relations", strings.Join(signature.Relations, "\n"))
	f.Set("comparison", comparisonMode(problem))
	f.Set("comparison.tolerance", strconv.FormatFloat(tolerance, 'f', -1, 64))
	for i, param := range signature.Params {
		fillParam(f.Values, problemform.Row(params, i), param)
	}
	f.FillProgram("validator", problemform.List(problem.Validator)...)
	f.FillProgram("generator", problemform.List(problem.Generator)...)
	f.FillProgram("checker", problemform.List(problem.Checker)...)
}

func kept(problem problems.Problem) problemform.Kept {
	return problemform.Kept{}.
		Programs("validator", problemform.List(problem.Validator)...).
		Programs("generator", problemform.List(problem.Generator)...).
		Programs("checker", problemform.List(problem.Checker)...)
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

func fillParam(v url.Values, row string, param signatures.Param) {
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

// Read is the reverse of Fill.
func (Kind) Read(r *problemform.Reader, problem *problems.Problem) {
	problem.Signature = readSignature(r)
	problem.Validator, problem.Generator = r.Program("validator", problem.Validator), r.Program("generator", problem.Generator)
	mode := r.Get("comparison")
	problem.Comparison = problems.Comparison{
		AnyOrder: mode == anyOrder || mode == anyOrderAtAll, AnyInnerOrder: mode == anyInnerOrder || mode == anyOrderAtAll,
	}
	if problem.Signature.Returns.Kind == signatures.Float {
		problem.Comparison.Tolerance, _ = r.Number("comparison.tolerance").Float64() // zero if blank
	}
	if mode != byChecker {
		problem.Checker = nil
	} else if problem.Checker = r.Program("checker", problem.Checker); problem.Checker == nil {
		r.Refuse("checker.source", "write the checker, or compare answers in another way")
	}
}

func readSignature(r *problemform.Reader) signatures.Signature {
	signature := signatures.Signature{Name: r.Line("signature.name"), Returns: readType(r, "signature.returns")}
	for alias := range strings.FieldsSeq(strings.ReplaceAll(r.Get("signature.aliases"), ",", " ")) {
		signature.Aliases = append(signature.Aliases, alias)
	}
	for _, row := range r.Rows(params) {
		signature.Params = append(signature.Params, readParam(r, row))
	}
	for line := range strings.Lines(r.Get("signature.relations")) {
		if line = strings.TrimSpace(line); line != "" {
			signature.Relations = append(signature.Relations, line)
		}
	}
	return signature
}

// readParam leaves out the constraints that the form hides for the type.
func readParam(r *problemform.Reader, row string) signatures.Param {
	param := signatures.Param{Name: r.Line(row + ".name"), Type: readType(r, row+".type")}
	has := traitsOf(param.Type)
	if has.numbers {
		param.Min, param.Max = r.Number(row+".min"), r.Number(row+".max")
	}
	if has.length {
		param.MinLength, param.MaxLength = r.Integer(row+".min_length"), r.Integer(row+".max_length")
		param.Distinct, param.Sorted = r.Has(row+".distinct"), r.Has(row+".sorted")
	}
	if has.items {
		param.MinItemLength, param.MaxItemLength = r.Integer(row+".min_item_length"), r.Integer(row+".max_item_length")
		param.Rectangular = r.Has(row + ".rectangular")
	}
	if has.letters {
		param.Alphabet = r.Get(row + ".alphabet") // a space may be one of its characters
	}
	return param
}

func readType(r *problemform.Reader, field string) signatures.Type {
	found, err := signatures.ParseType(r.Get(field))
	if err != nil {
		r.Refuse(field, err.Error())
	}
	return found
}

// Offers only the languages that have a driver for functions.
func (Kind) Offers(language judge.Language) bool { return language.Functions }

// Starters follow the signature.
func (Kind) Starters(problem problems.Problem) map[string]signatures.Signature {
	signature := sketch(problem.Signature)
	return map[string]signatures.Signature{
		problemform.Solutions: signature,
		"validator":           signature.ValidatorSignature(), "generator": signatures.GeneratorSignature(), "checker": signature.CheckerSignature(),
	}
}

// sketch fills the gaps of a signature that is still being typed.
func sketch(signature signatures.Signature) signatures.Signature {
	signature.Params = slices.Clone(signature.Params)
	if signature.Name == "" {
		signature.Name = "solve"
	}
	if signature.Returns.Kind == "" {
		signature.Returns = integer
	}
	for i := range signature.Params {
		param := &signature.Params[i]
		if param.Name == "" {
			param.Name = "arg" + strconv.Itoa(i+1)
		}
		if param.Type.Kind == "" {
			param.Type = integer
		}
	}
	return signature
}

// FieldWords names the signature's fields.
func (Kind) FieldWords() []string {
	return []string{params, "parameter", "signature.name", "function name", "signature.", "", "min_item_length", "shortest item", "max_item_length", "longest item"}
}
