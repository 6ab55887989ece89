package java

import (
	"fmt"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var reserved = strings.Fields(`_ abstract assert boolean break byte case catch char class const continue default do double
	else enum extends false final finally float for goto if implements import instanceof int interface long native new null
	package private protected public return short static strictfp super switch synchronized this throw throws transient true
	try void volatile while`)

func starter(signature signatures.Signature) string {
	var notes string
	if kit.Uses(signature, signatures.ListNode) {
		notes += "// Provided: class ListNode { int val; ListNode next; }\n"
	}
	if kit.Uses(signature, signatures.TreeNode) {
		notes += "// Provided: class TreeNode { int val; TreeNode left, right; }\n"
	}
	return notes + shape(signature)
}

func shape(signature signatures.Signature) string {
	var params []string
	for _, param := range signature.Params {
		params = append(params, typeName(param.Type)+" "+identifier(param.Name))
	}
	return fmt.Sprintf("class Solution {\n    public %s %s(%s) {\n        return %s;\n    }\n}\n",
		typeName(signature.Returns), identifier(signature.Name), strings.Join(params, ", "), zero(signature.Returns))
}

func zero(t signatures.Type) string {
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

func typeName(t signatures.Type) string {
	return map[signatures.Kind]string{
		signatures.Int: "int", signatures.Long: "long", signatures.Float: "double", signatures.Bool: "boolean",
		signatures.String: "String", signatures.ListNode: "ListNode", signatures.TreeNode: "TreeNode",
	}[t.Kind] + strings.Repeat("[]", t.Depth)
}
