package fault

import (
	"errors"

	"gavel/problems"
	"gavel/problems/formats/charset"
)

// InCode lays the error of reading or checking code on a field, or on "encoding" if naming one would mend it.
func InCode(field string, err error) *Error {
	if _, ok := errors.AsType[*charset.Error](err); ok {
		return Unreadable(err)
	}
	refusal := Field(field, "%v", err)
	if cause, ok := errors.AsType[*problems.CodeError](err); ok && cause.TooLarge {
		refusal.Code = TooLarge
	}
	return refusal
}
