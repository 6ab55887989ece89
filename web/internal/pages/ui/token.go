package ui

import (
	"context"
	"crypto/rand"
	"io"

	"github.com/a-h/templ"
)

// The hidden fields that guard a form.
const (
	NonceField  = "nonce"       // tells two sendings of one form from the sendings of two
	OwnerField  = "form_owner"  // whose form it is
	OpenedField = "opened_with" // what was stored when the form was opened
)

type ownerKey struct{}

// WithOwner says for whom the forms rendered under ctx are made.
func WithOwner(ctx context.Context, owner string) context.Context {
	return context.WithValue(ctx, ownerKey{}, owner)
}

// FormToken goes into every form that is posted, so that it acts once, and only for the person it was shown to.
func FormToken() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		owner, _ := ctx.Value(ownerKey{}).(string)
		return templ.Join(Hidden(NonceField, rand.Text()), Hidden(OwnerField, owner)).Render(ctx, w)
	})
}

// OpenedWith goes into a form that changes something stored. See site.Opened. The form needs autocomplete="off", or
// Back would put the old values of its fields over the stored ones, as if they had been typed.
func OpenedWith(form Form) templ.Component {
	return Hidden(OpenedField, form.Values.Get(OpenedField))
}
