// Package problemui holds the components that show a problem's parts, and the form fields that follow from its
// signature.
package problemui

import (
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/ui"
)

// Path is the address of a problem's statement.
func Path(slug string) string { return "/problems/" + slug }

// inputName keeps a parameter from colliding with the form's other fields.
func inputName(param signatures.Param) string { return "input." + param.Name }

// ReadInput collects what was typed into InputFields.
func ReadInput(c echo.Context, signature signatures.Signature) catalog.Given {
	fields := map[string]string{}
	for _, param := range signature.Params {
		fields[param.Name] = c.FormValue(inputName(param))
		if fields[param.Name] == "" && param.Type == (signatures.Type{Kind: signatures.String}) {
			fields[param.Name] = `""`
		}
	}
	return catalog.Given{Fields: fields}
}

// inputField returns a parameter's field, and a form in which the parameter's error stands under that field's name.
func inputField(form ui.Form, param signatures.Param) (ui.Form, ui.Field) {
	name := inputName(param)
	bounds := signatures.Signature{Params: []signatures.Param{param}}.Constraints()
	if param.Type == (signatures.Type{Kind: signatures.TreeNode}) {
		bounds = append([]string{treeHint}, bounds...)
	}
	field := ui.Field{Name: name, Label: param.Name, Hint: strings.Join(bounds, "; "), Autocomplete: "off", Mono: true}
	depth := param.Type.Depth
	if param.Type.Kind == signatures.ListNode || param.Type.Kind == signatures.TreeNode {
		depth++
	}
	if depth > 0 {
		field.Placeholder = strings.Repeat("[", depth) + "…" + strings.Repeat("]", depth)
	}
	field.Required = param.Type != signatures.Type{Kind: signatures.String}
	return ui.Form{Values: form.Values, Errors: map[string]string{name: form.Errors[param.Name]}}, field
}

var boolOptions = ui.Options("true", "false")

// choice tells whether an answer can be shown as radio buttons, and which is chosen. Text that is neither true nor
// false gets a text field instead, so that it is not lost.
func choice(returns signatures.Type, typed string) (chosen string, ok bool) {
	if returns != (signatures.Type{Kind: signatures.Bool}) {
		return "", false
	}
	value, err := returns.ParseAnswer(typed)
	if err != nil {
		return "", typed == ""
	}
	return signatures.Format(value), true
}

// declaration writes a signature: `canWinNim(n: int) → bool`.
func declaration(signature signatures.Signature) string {
	params := make([]string, len(signature.Params))
	for i, param := range signature.Params {
		params[i] = fmt.Sprintf("%s: %s", param.Name, param.Type)
	}
	return fmt.Sprintf("%s(%s) → %s", signature.Name, strings.Join(params, ", "), signature.Returns)
}
