package java

import (
	"fmt"
	"slices"
	"strings"

	"gavel/judge/internal/language/kit"
	"gavel/problems"
)

var reserved = strings.Fields(`_ abstract assert boolean break byte case catch char class const continue default do double
	else enum extends false final finally float for goto if implements import instanceof int interface long native new null
	package private protected public return short static strictfp super switch synchronized this throw throws transient true
	try void volatile while`)

func starter(signature problems.Signature) string {
	var notes string
	if kit.Uses(signature, problems.ListNode) {
		notes += "// Provided: class ListNode { int val; ListNode next; }\n"
	}
	if kit.Uses(signature, problems.TreeNode) {
		notes += "// Provided: class TreeNode { int val; TreeNode left, right; }\n"
	}
	return notes + shape(signature)
}

func shape(signature problems.Signature) string {
	var params []string
	for _, param := range signature.Params {
		params = append(params, typeName(param.Type)+" "+identifier(param.Name))
	}
	return fmt.Sprintf("class Solution {\n    public %s %s(%s) {\n        return %s;\n    }\n}\n",
		typeName(signature.Returns), identifier(signature.Name), strings.Join(params, ", "), zero(signature.Returns))
}

func zero(t problems.Type) string {
	switch typeName(t) {
	case "int", "long", "double":
		return "0"
	case "boolean":
		return "false"
	}
	return "null"
}

func identifier(name string) string {
	if slices.Contains(reserved, name) {
		return name + "_"
	}
	return name
}

func typeName(t problems.Type) string {
	return map[problems.Kind]string{
		problems.Int: "int", problems.Long: "long", problems.Float: "double", problems.Bool: "boolean",
		problems.String: "String", problems.ListNode: "ListNode", problems.TreeNode: "TreeNode",
	}[t.Kind] + strings.Repeat("[]", t.Depth)
}
