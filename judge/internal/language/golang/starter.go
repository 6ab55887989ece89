package golang

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"gavel/judge/internal/language/kit"
	"gavel/problems"
)

var typeNames = map[problems.Kind]string{
	problems.Int: "int", problems.Long: "int64", problems.Float: "float64", problems.Bool: "bool",
	problems.String: "string", problems.ListNode: "*ListNode", problems.TreeNode: "*TreeNode",
}

func typeName(t problems.Type) string { return strings.Repeat("[]", t.Depth) + typeNames[t.Kind] }

// identifier renames what Go reserves, and what a function's body can hardly do without.
func identifier(name string) string {
	needed := []string{"main", "init", "int", "int64", "float64", "bool", "string", "len", "make", "nil", "panic", "true", "false"}
	if token.IsKeyword(name) || slices.Contains(needed, name) {
		return name + "_"
	}
	return name
}

func declaration(signature problems.Signature) string {
	var params []string
	for _, param := range signature.Params {
		params = append(params, identifier(param.Name)+" "+typeName(param.Type))
	}
	return fmt.Sprintf("func %s(%s) %s", identifier(signature.Name), strings.Join(params, ", "), typeName(signature.Returns))
}

func starter(signature problems.Signature) string {
	var provided string
	if kit.Uses(signature, problems.ListNode) {
		provided += "// Provided: type ListNode struct { Val int; Next *ListNode }\n"
	}
	if kit.Uses(signature, problems.TreeNode) {
		provided += "// Provided: type TreeNode struct { Val int; Left, Right *TreeNode }\n"
	}
	return provided + declaration(signature) + " {\n\tpanic(\"not written yet\")\n}\n"
}
