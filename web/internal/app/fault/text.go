package fault

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"gavel/problems/formats/charset"
)

// CheckLine refuses a one-line text that is too long, or that holds what
// Postgres cannot store or a page cannot show.
func CheckLine(field, text string, maxLength int) error {
	switch {
	case !IsPlainLine(text):
		return Field(field, "%s must be plain text on one line, without control characters", field)
	case utf8.RuneCountInString(text) > maxLength:
		return Field(field, "%s may have at most %d characters", field, maxLength)
	}
	return nil
}

// IsPlainLine reports whether text is valid UTF-8 without control characters.
// A key that is not cannot name anything, and must not reach a query.
func IsPlainLine(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// Unreadable refuses a user's file for the reason that its reader gave. What naming an encoding would mend is laid
// on the field "encoding", beside which pages offer the choice.
func Unreadable(err error) *Error {
	if _, ok := errors.AsType[*charset.Error](err); ok {
		return Field("encoding", "%s", err)
	}
	return New(Invalid, "%s", err)
}
