// Package fault is the vocabulary in which use cases refuse a request. Any
// error that is not a *fault.Error is internal, and its text is never shown.
package fault

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Code says what kind of refusal an Error is.
type Code int

// The kinds of refusal.
const (
	Internal Code = iota
	Unauthenticated
	Forbidden
	NotFound
	Conflict
	Invalid
	TooLarge
	TooFrequent
	Unavailable
)

// Status returns the HTTP status that both faces answer with.
func (c Code) Status() int {
	return [...]int{
		Internal:        http.StatusInternalServerError,
		Unauthenticated: http.StatusUnauthorized,
		Forbidden:       http.StatusForbidden,
		NotFound:        http.StatusNotFound,
		Conflict:        http.StatusConflict,
		Invalid:         http.StatusUnprocessableEntity,
		TooLarge:        http.StatusRequestEntityTooLarge,
		TooFrequent:     http.StatusTooManyRequests,
		Unavailable:     http.StatusServiceUnavailable,
	}[c]
}

// Error is a refusal whose message is safe to show to the one who asked.
type Error struct {
	Code       Code
	Message    string
	Details    []Detail
	RetryAfter time.Duration
}

// Detail places one cause of a refusal in a field or on a line of a file.
type Detail struct {
	Field   string
	Line    int
	Message string
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal with a formatted message.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Field refuses the content of one field. The message should name the field.
func Field(field, format string, args ...any) *Error {
	err := New(Invalid, format, args...)
	err.Details = []Detail{{Field: field, Message: err.Message}}
	return err
}

// From returns the refusal in err, or an Internal one that gives nothing away.
func From(err error) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return New(TooLarge, "the request is larger than the limit of %d bytes", tooLarge.Limit)
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return New(Unavailable, "the request took too long and was given up: try again")
	}
	return New(Internal, "something went wrong in Gavel; the cause is in the server's log")
}
