package python

import (
	"fmt"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var reserved = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return self try while with yield`)

func starter(signature signatures.Signature) string {
	var notes string
	if kit.Uses(signature, signatures.ListNode) {
		notes += "# Provided: ListNode(val=0, next=None)\n"
	}
	if kit.Uses(signature, signatures.TreeNode) {
		notes += "# Provided: TreeNode(val=0, left=None, right=None)\n"
	}
	return notes + shape(signature) + "\n        pass\n"
}

func shape(signature signatures.Signature) string {
	params := []string{"self"}
	for _, param := range signature.Params {
		name := param.Name
		if slices.Contains(reserved, name) {
			name += "_"
		}
		params = append(params, name+": "+annotation(param.Type))
	}
	return fmt.Sprintf("class Solution:\n    def %s(%s) -> %s:", signature.Name, strings.Join(params, ", "), annotation(signature.Returns))
}

func annotation(t signatures.Type) string {
	if t.Depth > 0 {
		return "List[" + annotation(t.Elem()) + "]"
	}
	return map[signatures.Kind]string{
		signatures.Int: "int", signatures.Long: "int", signatures.Float: "float", signatures.Bool: "bool", signatures.String: "str",
		signatures.ListNode: "Optional[ListNode]", signatures.TreeNode: "Optional[TreeNode]",
	}[t.Kind]
}
