package function

import (
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

const treeHint = "Level by level, with null for a missing child, such as [1,null,2]"

var exampleItems = map[signatures.Kind][3]string{
	signatures.Float: {"0.5", "2", "1.25"}, signatures.Bool: {"true", "false", "true"}, signatures.String: {`"ab"`, `"c"`, `"de"`},
	signatures.ListNode: {"[1,2]", "[]", "[3]"}, signatures.TreeNode: {"[1,null,2]", "[]", "[3]"},
}

// example writes a list of a type, to show its punctuation.
func example(t signatures.Type) string {
	items, ok := exampleItems[t.Kind]
	if !ok {
		items = [3]string{"1", "2", "3"}
	}
	between := ","
	if t.Depth > 1 {
		between = "],["
	}
	return strings.Repeat("[", t.Depth) + items[0] + "," + items[1] + between + items[2] + strings.Repeat("]", t.Depth)
}

// typeHint says how to write a value, where that is not plain.
func typeHint(t signatures.Type) string {
	switch {
	case t.Depth > 0:
		return "A list, such as " + example(t)
	case t.Kind == signatures.TreeNode:
		return treeHint
	case t.Kind == signatures.ListNode:
		return "The nodes in order, such as [1,2,3]"
	case t.Kind == signatures.String:
		return `Text. It needs quotes only if it is empty ("") or has a quote or space at an end`
	case t.Kind == signatures.Float:
		return "Such as 0.6, 60% or 3/5"
	}
	return ""
}

// answerHint says how to write an answer, and how it is compared.
func answerHint(problem problems.Problem) string {
	hint, comparison := typeHint(problem.Signature.Returns), problem.Comparison
	switch {
	case hint == "":
		return ""
	case problem.Checker != nil:
		return hint + ". Any right answer counts."
	case comparison.AnyOrder:
		hint += ", in any order"
	case comparison.AnyInnerOrder:
		hint += ", each inner list in any order"
	}
	if problem.Signature.Returns.Kind == signatures.Float && comparison.Tolerance > 0 {
		hint += ", to within " + strconv.FormatFloat(comparison.Tolerance, 'f', -1, 64)
	}
	return hint + "."
}
