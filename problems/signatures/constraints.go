package signatures

import (
	"fmt"
	"strconv"
	"strings"
)

// Constraints lists the bounds for a problem's page: `1 ≤ nums.length ≤ 20`.
func (s Signature) Constraints() []string {
	var lines []string
	for _, p := range s.Params {
		lines = appendRange(lines, lengthBound(p.MinLength), p.Name+".length", lengthBound(p.MaxLength))
		lines = appendRange(lines, lengthBound(p.MinItemLength), p.Name+"[i].length", lengthBound(p.MaxItemLength))
		lines = appendRange(lines, p.Min.String(), p.numberName(), p.Max.String())
		lines = append(lines, p.shapeConstraints()...)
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

func (p Param) shapeConstraints() (lines []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	isTree := p.Type == Type{Kind: TreeNode}
	add(p.Alphabet != "", "%s has only the characters [%s]", p.Name, p.Alphabet)
	add(p.Distinct, "%s has no repeats", p.Name)
	add(p.Sorted && !isTree, "%s is in ascending order", p.Name)
	add(p.Sorted && isTree, "%s is a binary search tree", p.Name)
	add(p.Rectangular, "every %s[i] has the same length", p.Name)
	return lines
}
