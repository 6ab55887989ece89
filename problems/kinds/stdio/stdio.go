// Package stdio defines problems whose programs read standard input and write standard output.
package stdio

import (
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

// Kind implements kinds.Kind, kinds.Folders, kinds.Hints and kinds.AnswerRules.
type Kind struct{}

// Name is the kind's in the API.
func (Kind) Name() problems.Kind { return problems.StdioKind }

// Noun names such a problem in a sentence.
func (Kind) Noun() string { return "a standard-input problem" }

// Marker is the kind's settings, or else its signature.
func (Kind) Marker(given problems.Problem) string {
	switch {
	case given.Stdio != nil:
		return "stdio"
	case given.Signature.TakesText() && given.Kind() == problems.FunctionKind: // other kinds have that signature too
		return "signature"
	}
	return ""
}

// Mark leaves the settings out, so that an edit keeps those that were there.
func (Kind) Mark(_ problems.Review, given problems.Problem) problems.Problem {
	given.Signature = signatures.TextSignature()
	return given
}

// Traits are those of the package format.
func (Kind) Traits(p problems.Problem) problems.Traits {
	return problems.Traits{
		PrintsAnswer: true, TextTests: true, StatedAnswers: true, DerivesTimeLimit: true, SolutionsAreExamples: true,
		ScoredByPackage: p.Stdio.Scoring != "", Interactive: p.Stdio.Interactive, Dialogues: p.Stdio.Dialogues, Languages: p.Stdio.Languages,
		IgnoresPrompts: p.Stdio.IgnorePrompts, DescribesOutputs: p.Stdio.RuleOf("").Describes(),
	}
}

// Folders are those below the package's data folder.
func (Kind) Folders(p problems.Problem) (names []string) {
	for _, group := range p.Stdio.TestGroups {
		if group.Name != "" {
			names = append(names, group.Name)
		}
	}
	return names
}

// FolderFor is where a package would hold the test. Only its author knows which scored group it belongs to.
func (k Kind) FolderFor(p problems.Problem, visible bool) (string, bool) {
	switch folders := k.Folders(p); {
	case visible && slices.Contains(folders, "sample"):
		return "sample", true
	case p.Stdio.Scoring != "" && slices.ContainsFunc(folders, func(name string) bool { return strings.HasPrefix(name, "secret/") }):
		return "", false
	case slices.Contains(folders, "secret"):
		return "secret", true
	}
	return "", true
}

// Hint is the package's for the test with this name.
func (Kind) Hint(p problems.Problem, test string) string { return p.Stdio.TestSettings[test].Hint }

// CheckAnswer refuses a pattern that is missing or cannot be read.
func (Kind) CheckAnswer(p problems.Problem, test string, answer signatures.Value) error {
	return p.Stdio.RuleOf(test).CheckAnswer(answer)
}

// RuleField is named as in the API.
func (Kind) RuleField() string { return "stdio.compare" }
