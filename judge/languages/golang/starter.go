package golang

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var typeNames = map[signatures.Kind]string{
	signatures.Int: "int", signatures.Long: "int64", signatures.Float: "float64", signatures.Bool: "bool",
	signatures.String: "string", signatures.ListNode: "*ListNode", signatures.TreeNode: "*TreeNode",
}

func typeName(t signatures.Type) string { return strings.Repeat("[]", t.Depth) + typeNames[t.Kind] }

// identifier renames what Go reserves, and what a function's body can hardly do without.
func identifier(name string) string {
	needed := []string{"main", "init", "int", "int64", "float64", "bool", "string", "len", "make", "nil", "panic", "true", "false"}
	if token.IsKeyword(name) || slices.Contains(needed, name) {
		return name + "_"
	}
	return name
}

func declaration(signature signatures.Signature) string {
	var params []string
	for _, param := range signature.Params {
		params = append(params, identifier(param.Name)+" "+typeName(param.Type))
	}
	return fmt.Sprintf("func %s(%s) %s", identifier(signature.Name), strings.Join(params, ", "), typeName(signature.Returns))
}

func starter(signature signatures.Signature) string {
	var provided string
	if kit.Uses(signature, signatures.ListNode) {
		provided += "// Provided: type ListNode struct { Val int; Next *ListNode }\n"
	}
	if kit.Uses(signature, signatures.TreeNode) {
		provided += "// Provided: type TreeNode struct { Val int; Left, Right *TreeNode }\n"
	}
	return provided + declaration(signature) + " {\n\tpanic(\"not written yet\")\n}\n"
}
