// Package function is the pages' side of problems that ask for a function with a typed signature.
package function

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/pages/problemui"
)

// Kind implements kinds.Kind and kinds.HandAnswers.
type Kind struct{}

// Name is the kind's key.
func (Kind) Name() problems.Kind { return problems.FunctionKind }

// Label is its name for people.
func (Kind) Label() string { return "Function" }

// Input writes the arguments with their names.
func (Kind) Input(problem problems.Problem, name string, input signatures.Input) problemui.Part {
	return problemui.Part{Name: name, Text: problem.Signature.FormatInput(input)}
}

// Answer writes a returned value.
func (Kind) Answer(name string, answer signatures.Value) problemui.Part {
	return problemui.Part{Name: name, Text: signatures.Format(answer)}
}

// Parts puts values side by side.
func (Kind) Parts(parts ...problemui.Part) templ.Component { return problemui.Facts(parts...) }

// Figures draws an input's trees and grids.
func (Kind) Figures(problem problems.Problem, input signatures.Input) templ.Component {
	return drawing(problem.Signature, input, nil)
}

// declaration writes a signature: `canWinNim(n: int) → bool`.
func declaration(signature signatures.Signature) string {
	params := make([]string, len(signature.Params))
	for i, param := range signature.Params {
		params[i] = fmt.Sprintf("%s: %s", param.Name, param.Type)
	}
	return fmt.Sprintf("%s(%s) → %s", signature.Name, strings.Join(params, ", "), signature.Returns)
}
