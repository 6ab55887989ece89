package c

import (
	"fmt"
	"strings"

	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var typeNames = map[signatures.Kind]string{
	signatures.Int: "int", signatures.Long: "long long", signatures.Float: "double", signatures.Bool: "bool",
	signatures.String: "char*", signatures.ListNode: "struct ListNode*", signatures.TreeNode: "struct TreeNode*",
}

func typeName(t signatures.Type) string { return typeNames[t.Kind] + strings.Repeat("*", t.Depth) }

// sizeType holds the sizes of the lists at a level: one int for the outermost, an array for its rows, and so on.
func sizeType(level int) string { return "int" + strings.Repeat("*", level) }

// sizeName is first, then second, then second with the level's number.
func sizeName(level int, first, second string) string {
	switch level {
	case 0:
		return first
	case 1:
		return second
	}
	return fmt.Sprint(second, level)
}

func shape(signature signatures.Signature) string {
	var namer gcc.Namer
	var params []string
	for _, param := range signature.Params {
		params = append(params, typeName(param.Type)+" "+namer.Name(param.Name))
		for level := range param.Type.Depth {
			params = append(params, sizeType(level)+" "+namer.Name(param.Name+sizeName(level, "Size", "ColSize")))
		}
	}
	note := ""
	for level := range signature.Returns.Depth {
		name := namer.Name(sizeName(level, "returnSize", "returnColumnSizes"))
		params = append(params, sizeType(level+1)+" "+name)
		if level == 0 {
			note = "// Allocate the result with malloc, and put its length in *" + name + ".\n"
		} else {
			note += "// Put the lengths of the arrays one level further in, also allocated with malloc, in *" + name + ".\n"
		}
	}
	return fmt.Sprintf("%s%s %s(%s) {\n    \n    return %s;\n}",
		note, typeName(signature.Returns), signature.Name, strings.Join(params, ", "), zero(signature.Returns))
}

// zero is what the starter returns, since it would not compile without a return.
func zero(t signatures.Type) string {
	switch name := typeName(t); {
	case strings.HasSuffix(name, "*"):
		return "NULL"
	case name == "bool":
		return "false"
	}
	return "0"
}

// variable declares a value, its sizes and a gavel_slot that points to them. It returns the sizes' names.
func variable(text *strings.Builder, name string, t signatures.Type) []string {
	fmt.Fprintf(text, "%s %s;\n", typeName(t), name)
	sizes, addresses := make([]string, t.Depth), ""
	for level := range sizes {
		sizes[level] = fmt.Sprint(name, "_size", level)
		unset := "0"
		if level == 0 {
			unset = "-1"
		}
		fmt.Fprintf(text, "%s %s = %s;\n", sizeType(level), sizes[level], unset)
		addresses += "&" + sizes[level] + ", "
	}
	node := "0"
	if t.Kind == signatures.ListNode || t.Kind == signatures.TreeNode {
		node = "&gavel_shape_" + string(t.Kind)
	}
	fmt.Fprintf(text, "struct gavel_slot %[1]s_slot = {gavel_%s, %d, %s, &%[1]s, {%[5]s}};\n", name, t.Kind, t.Depth, node, addresses)
	return sizes
}

func call(signature signatures.Signature, name string) string {
	var text strings.Builder
	// C only warns of these, and the call would then go wrong in ways that are hard to see.
	for _, warning := range []string{"implicit-function-declaration", "incompatible-pointer-types", "int-conversion"} {
		fmt.Fprintf(&text, "#pragma GCC diagnostic error \"-W%s\"\n", warning)
	}
	if kit.Uses(signature, signatures.ListNode) {
		text.WriteString("GAVEL_NODE(gavel_shape_list_node, ListNode, next, next)\n")
	}
	if kit.Uses(signature, signatures.TreeNode) {
		text.WriteString("GAVEL_NODE(gavel_shape_tree_node, TreeNode, left, right)\n")
	}
	text.WriteString("int __wrap_main(void) {\n")
	var args []string
	for i, param := range signature.Params {
		arg := fmt.Sprint("gavel_", i)
		args = append(append(args, arg), variable(&text, arg, param.Type)...)
		fmt.Fprintf(&text, "gavel_get(&%s_slot);\n", arg)
	}
	for _, size := range variable(&text, "gavel_returned", signature.Returns) {
		args = append(args, "&"+size)
	}
	fmt.Fprintf(&text, "gavel_returned = %s(%s);\ngavel_put(&gavel_returned_slot);\ngavel_finish();\n}\n", name, strings.Join(args, ", "))
	return text.String()
}
