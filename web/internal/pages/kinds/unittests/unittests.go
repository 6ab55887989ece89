// Package unittests is the pages' side of problems that the instructor's own test files grade.
package unittests

import (
	"strings"

	"github.com/a-h/templ"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/problemui"
)

// Kind implements kinds.Kind and kinds.Projects.
type Kind struct{}

// Name is the kind's key.
func (Kind) Name() problems.Kind { return problems.UnitTestsKind }

// Label is its name for people.
func (Kind) Label() string { return "Unit tests" }

// Input is the name under which its framework runs a test.
func (Kind) Input(_ problems.Problem, name string, input signatures.Input) problemui.Part {
	return problemui.TextPart(name, input[0])
}

// FileOfTest is the start of that name.
func (Kind) FileOfTest(test catalog.Test) string {
	id, _ := test.Input[0].(string)
	file, _, _ := strings.Cut(id, "::")
	return file
}

// Answer is empty, since a test holds its own.
func (Kind) Answer(name string, _ signatures.Value) problemui.Part { return problemui.Part{Name: name} }

// Parts keeps the texts' white space.
func (Kind) Parts(parts ...problemui.Part) templ.Component { return problemui.Texts(parts...) }
