package testfile

import (
	"fmt"
	"strings"
)

// MaxErrors is how many bad lines Read collects before it stops.
const MaxErrors = 500

const errorsInSummary = 5

// LineError says what is wrong on one line of a file, or row of a sheet.
type LineError struct {
	Line    int
	Message string
}

// Errors lists a file's bad lines in order, MaxErrors of them at most.
type Errors []LineError

// Error gives the first few and counts the rest.
func (e Errors) Error() string {
	var parts []string
	for _, bad := range e[:min(len(e), errorsInSummary)] {
		parts = append(parts, fmt.Sprintf("line %d: %s", bad.Line, bad.Message))
	}
	if more := len(e) - errorsInSummary; len(e) >= MaxErrors {
		parts = append(parts, fmt.Sprintf("and at least %d more", more))
	} else if more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, "; ")
}

// quote shows a user's text in a message, shortened.
func quote(text string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		text = short + "…"
	}
	return fmt.Sprintf("%q", text)
}
