package problems

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var relationPattern = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*([\w.-]+)\s*$`)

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

// Constraints lists the bounds for a problem's page: `1 ≤ nums.length ≤ 20`.
func (s Signature) Constraints() []string {
	var lines []string
	for _, p := range s.Params {
		lines = appendRange(lines, lengthBound(p.MinLength), p.Name+".length", lengthBound(p.MaxLength))
		lines = appendRange(lines, p.Min.String(), p.numberName(), p.Max.String())
	}
	for _, text := range s.Relations {
		if m := relationPattern.FindStringSubmatch(text); m != nil {
			text = m[1] + " " + operators[m[2]].symbol + " " + m[3]
		}
		lines = append(lines, text)
	}
	return lines
}

func lengthBound(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

func appendRange(lines []string, low, name, high string) []string {
	switch {
	case low == "" && high == "":
		return lines
	case low == high:
		return append(lines, name+" = "+low)
	case low == "":
		return append(lines, name+" ≤ "+high)
	case high == "":
		return append(lines, name+" ≥ "+low)
	}
	return append(lines, low+" ≤ "+name+" ≤ "+high)
}

// numberName names any one of the parameter's numbers: grid[i][j].
func (p Param) numberName() string {
	indices := make([]string, p.Type.Depth)
	for level := range indices {
		indices[level] = fmt.Sprintf("[%c]", 'i'+level)
	}
	name := p.Name + strings.Join(indices, "")
	if p.Type.Kind == ListNode || p.Type.Kind == TreeNode {
		return "each node of " + name
	}
	return name
}

func (s Signature) checkRelation(text string, in Input) error {
	m := relationPattern.FindStringSubmatch(text)
	if m == nil {
		return fmt.Errorf("the relation %s is not of the form a <= b", quote(text))
	}
	left, leftParam := s.term(m[1], in)
	right, rightParam := s.term(m[3], in)
	if left == nil || right == nil {
		return fmt.Errorf("the relation %s must compare numbers or lengths", quote(text))
	}
	operator := operators[m[2]]
	if slices.Contains(operator.allows, compareNumbers(left, right)) {
		return nil
	}
	message := fmt.Sprintf("must %s %s (%s), but is %s", operator.words, m[3], Encode(right), Encode(left))
	if m[1] != leftParam {
		message = m[1] + " " + message
	}
	if leftParam == "" {
		return &FieldError{rightParam, message}
	}
	return &FieldError{leftParam, message}
}

// term gives the number that one side of a relation stands for, or nil, and
// the parameter that it comes from.
func (s Signature) term(text string, in Input) (Value, string) {
	name, wantsLength := strings.CutSuffix(text, ".length")
	i := s.paramIndex(name)
	if i < 0 {
		if !decimalPattern.MatchString(text) {
			return nil, ""
		}
		return numberValue(json.Number(text)), ""
	}
	if n, ok := length(in[i]); ok && wantsLength {
		return int64(n), s.Params[i].Name
	}
	switch in[i].(type) {
	case int64, float64:
		if !wantsLength {
			return in[i], s.Params[i].Name
		}
	}
	return nil, ""
}
