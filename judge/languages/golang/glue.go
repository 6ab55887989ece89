package golang

import (
	"bytes"
	_ "embed"
	"text/template"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

//go:embed main.go.tmpl
var glueText string

var glueTemplate = template.Must(template.New("glue").Parse(glueText))

// glue writes the main function, which joins the driver to the solution.
func glue(signature signatures.Signature, function string, declared map[string]bool) ([]byte, error) {
	var readers []string
	for _, param := range signature.Params {
		readers = append(readers, codec("Read", param.Type))
	}
	var text bytes.Buffer
	err := glueTemplate.Execute(&text, map[string]any{
		"Function": function,
		"Declared": declared,
		"Readers":  readers,
		"Writer":   codec("Write", signature.Returns),
		"UsesList": kit.Uses(signature, signatures.ListNode),
		"UsesTree": kit.Uses(signature, signatures.TreeNode),
	})
	return text.Bytes(), err
}

var scalarCodecs = map[signatures.Kind]string{
	signatures.Int: "Int", signatures.Long: "Long", signatures.Float: "Float", signatures.Bool: "Bool", signatures.String: "String",
}

// codec is the driver's function that reads or writes the type, as verb says.
func codec(verb string, t signatures.Type) string {
	switch {
	case t.Depth > 0:
		return "gavel_driver." + verb + "Slice(" + codec(verb, t.Elem()) + ")"
	case t.Kind == signatures.ListNode:
		return "gavel_list." + verb + "Nodes"
	case t.Kind == signatures.TreeNode:
		return "gavel_tree." + verb + "Nodes"
	}
	return "gavel_driver." + verb + scalarCodecs[t.Kind]
}
