package judge

import "fmt"

// The roles of an author's programs, as AuthorError names them.
const (
	referenceRole = "reference solution"
	validatorRole = "validator"
	generatorRole = "generator"
	checkerRole   = "checker"

	outputValidatorRole = "output validator"
)

// AuthorError says that one of a problem's own programs failed. It is for the
// staff's eyes, unless the validator merely refused the input.
type AuthorError struct {
	Program string  `json:"program"`
	Input   string  `json:"input,omitempty"`
	Verdict Verdict `json:"verdict,omitempty"`
	Output  string  `json:"output,omitempty"`
}

// Refused reports whether the validator ran well and did not allow the input.
func (e *AuthorError) Refused() bool { return e.Program == validatorRole && e.Verdict == "" }

func (e *AuthorError) Error() string {
	if e.Refused() {
		return "the validator does not allow " + e.Input
	}
	text := "the " + e.Program + " failed"
	if e.Verdict != "" && e.Verdict != WrongAnswer {
		text += " (" + e.Verdict.Label() + ")"
	}
	if e.Input != "" {
		text += " on " + e.Input
	}
	if e.Output != "" {
		text += ": " + e.Output
	}
	return text
}

// shortened keeps a message readable when an input or an output is huge.
func shortened(text string) string {
	const longest = 2000
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}
