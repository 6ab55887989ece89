package openid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// Error is a sign-in that the provider did not confirm.
type Error struct {
	// Reason may be shown to anyone. The cause may not, since it can describe the operator's network.
	Reason string
	cause  error
}

func (e *Error) Error() string { return e.Reason + ": " + e.cause.Error() }

func (e *Error) Unwrap() error { return e.cause }

// failure gives the provider's own reason if it has one, and else says which step failed.
func failure(step string, cause error) error {
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](cause); ok {
		step = "it answered Gavel's request for an ID token with " + refusal.Response.Status
		if refusal.ErrorCode != "" {
			step = "it answered " + Refusal(refusal.ErrorCode, refusal.ErrorDescription)
		}
	}
	if mismatch, ok := errors.AsType[*oidc.IssuerMismatchError](cause); ok {
		step = fmt.Sprintf("it calls itself %.200q, which is not the issuer that Gavel was given", mismatch.Discovered)
	}
	if _, ok := errors.AsType[*oidc.TokenExpiredError](cause); ok {
		step = "its ID token has expired, so its clock or this server's may be wrong"
	}
	return &Error{Reason: step, cause: cause}
}

// Refusal words an OAuth error on one line.
func Refusal(code, description string) string {
	line := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	}
	if description = line(description); description == "" {
		return fmt.Sprintf("%.60s", line(code))
	}
	return fmt.Sprintf("%.60s (“%.400s”)", line(code), description)
}
