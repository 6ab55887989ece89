package javascript

import (
	"fmt"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var reserved = strings.Fields(`arguments await break case catch class const continue debugger default delete do else enum
	eval export extends false finally for function if implements import in instanceof interface let new null package private
	protected public return static super switch this throw true try typeof undefined var void while with yield`)

func starter(signature signatures.Signature) string {
	var out strings.Builder
	if kit.Uses(signature, signatures.ListNode) {
		out.WriteString("// Provided: new ListNode(val, next)\n")
	}
	if kit.Uses(signature, signatures.TreeNode) {
		out.WriteString("// Provided: new TreeNode(val, left, right)\n")
	}
	out.WriteString("/**\n")
	var names []string
	for _, param := range signature.Params {
		name := param.Name
		if slices.Contains(reserved, name) {
			name += "_"
		}
		names = append(names, name)
		long := "number"
		if needsBigInt(param) {
			long = "bigint"
		}
		fmt.Fprintf(&out, " * @param {%s} %s\n", annotation(param.Type, long), name)
	}
	fmt.Fprintf(&out, " * @return {%s}", annotation(signature.Returns, "(number|bigint)"))
	if signature.Returns.Kind == signatures.Long {
		out.WriteString(" beyond 2^53, only a bigint is exact")
	}
	form := "\n */\nvar %s = function(%s) {\n    \n};\n"
	if slices.Contains(reserved, signature.Name) { // a method may have any name
		form = "\n */\nclass Solution {\n    %s(%s) {\n        \n    }\n}\n"
	}
	fmt.Fprintf(&out, form, signature.Name, strings.Join(names, ", "))
	return out.String()
}

// needsBigInt reports whether the constraints let a long leave the range in which a number is exact.
func needsBigInt(param signatures.Param) bool {
	const exact = 1 << 53
	low, lowErr := param.Min.Float64()
	high, highErr := param.Max.Float64()
	return param.Type.Kind == signatures.Long && (lowErr != nil || highErr != nil || low <= -exact || high >= exact)
}

func annotation(t signatures.Type, long string) string {
	return map[signatures.Kind]string{
		signatures.Int: "number", signatures.Long: long, signatures.Float: "number", signatures.Bool: "boolean",
		signatures.String: "string", signatures.ListNode: "ListNode", signatures.TreeNode: "TreeNode",
	}[t.Kind] + strings.Repeat("[]", t.Depth)
}
