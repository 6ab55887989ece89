package signatures

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var relationPattern = regexp.MustCompile(`^\s*([\w.\[\]-]+)\s*(<=|>=|==|!=|<|>)\s*([\w.\[\]-]+)\s*$`)

var operators = map[string]struct {
	symbol, words string
	allows        []int // results of comparing the left side with the right
}{
	"<":  {"<", "be less than", []int{-1}},
	"<=": {"≤", "be at most", []int{-1, 0}},
	">":  {">", "be greater than", []int{1}},
	">=": {"≥", "be at least", []int{0, 1}},
	"==": {"=", "equal", []int{0}},
	"!=": {"≠", "differ from", []int{-1, 1}},
}

type relation struct {
	left, right term
	operator    string
}

// term is one side of a relation: a constant, a parameter's length, or each of its numbers.
type term struct {
	text     string
	constant Value
	param    int
	isLength bool
}

func (s Signature) parseRelation(text string) (relation, error) {
	m := relationPattern.FindStringSubmatch(text)
	if m == nil {
		return relation{}, fmt.Errorf("the relation %s is not of the form a <= b", quote(text))
	}
	left, leftOK := s.parseTerm(m[1])
	right, rightOK := s.parseTerm(m[3])
	if !leftOK || !rightOK || left.param < 0 && right.param < 0 {
		return relation{}, fmt.Errorf("the relation %s must compare numbers or lengths of the parameters, "+
			"such as k, nums.length or nums[i]", quote(text))
	}
	return relation{left, right, m[2]}, nil
}

var indices = regexp.MustCompile(`(\[[i-z]\])+$`)

func (s Signature) parseTerm(text string) (term, bool) {
	name, isLength := strings.CutSuffix(text, ".length")
	bare := indices.ReplaceAllString(name, "")
	t := term{text: text, param: s.paramIndex(bare), isLength: isLength}
	if t.param < 0 {
		t.constant = numberValue(json.Number(text))
		return t, decimalPattern.MatchString(text)
	}
	paramType := s.Params[t.param].Type
	if isLength {
		return t, bare == name && paramType.hasLength()
	}
	return t, paramType.hasNumbers() && paramType.isList() == (bare != name)
}

// equallyLong lists a parameter and those that a chain of equations, such as a.length == n and n == b.length, keeps as long as it.
func (s Signature) equallyLong(param int) []int {
	params, equal := []int{param}, []term{{param: param, isLength: true}}
	isEqual := func(t term) bool {
		return slices.ContainsFunc(equal, func(other term) bool { return other.param == t.param && other.isLength == t.isLength })
	}
	// The numbers of a list link nothing, since it may have none.
	isSingle := func(t term) bool { return t.param >= 0 && (t.isLength || !s.Params[t.param].Type.hasLength()) }
	for range s.Relations {
		for _, text := range s.Relations {
			r, err := s.parseRelation(text)
			if err != nil || r.operator != "==" || !isSingle(r.left) || !isSingle(r.right) || isEqual(r.left) == isEqual(r.right) {
				continue
			}
			linked := r.left
			if isEqual(linked) {
				linked = r.right
			}
			if equal = append(equal, linked); linked.isLength {
				params = append(params, linked.param)
			}
		}
	}
	return params
}

// extremes gives the least and the greatest number that a term stands for, or none for an empty list.
func (t term) extremes(in Input) []Value {
	if t.param < 0 {
		return []Value{t.constant}
	}
	if t.isLength {
		n, _ := length(in[t.param])
		return []Value{int64(n)}
	}
	all := numbersIn(in[t.param])
	if len(all) <= 1 {
		return all
	}
	return []Value{slices.MinFunc(all, compareNumbers), slices.MaxFunc(all, compareNumbers)}
}

func numbersIn(v Value) (numbers []Value) {
	switch v := v.(type) {
	case int64, float64:
		return []Value{v}
	case []Value:
		for _, item := range v {
			numbers = append(numbers, numbersIn(item)...)
		}
	}
	return numbers
}

func (s Signature) checkRelation(text string, in Input) error {
	r, err := s.parseRelation(text)
	if err != nil {
		return err
	}
	lefts, rights := r.left.extremes(in), r.right.extremes(in)
	if r.operator == "!=" {
		lefts, rights = r.left.sharedWith(r.right, in)
	}
	for _, left := range lefts {
		for _, right := range rights {
			if !slices.Contains(operators[r.operator].allows, compareNumbers(left, right)) {
				return s.relationError(r, left, right)
			}
		}
	}
	return nil
}

// sharedWith gives a number that both terms stand for, once for each side, or none.
func (t term) sharedWith(other term, in Input) (left, right []Value) {
	all := func(t term) []Value {
		if t.param < 0 || t.isLength {
			return t.extremes(in)
		}
		return numbersIn(in[t.param])
	}
	others := slices.SortedFunc(slices.Values(all(other)), compareNumbers)
	for _, v := range all(t) {
		if _, found := slices.BinarySearchFunc(others, v, compareNumbers); found {
			return []Value{v}, []Value{v}
		}
	}
	return nil, nil
}

func (s Signature) relationError(r relation, left, right Value) error {
	field := s.Params[max(r.left.param, r.right.param)].Name
	if r.left.param >= 0 {
		field = s.Params[r.left.param].Name
	}
	message := fmt.Sprintf("must %s %s (%s), but is %s", operators[r.operator].words, r.right.text, Encode(right), Encode(left))
	if r.left.text != field {
		message = r.left.text + " " + message
	}
	return &FieldError{field, message}
}

func (t Type) hasLength() bool  { return t.isList() || t.Kind == String }
func (t Type) hasNumbers() bool { return t.Kind != Bool && t.Kind != String }
