package site

import (
	"maps"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/ui"
)

const (
	// heldFormLimit is the most that is read from someone who may not use a route, in order to hand it back.
	heldFormLimit = 2 << 20

	ownerUsernameField = "owner_username"
	ownerPasswordField = "owner_password"
)

// formOwner is what a form shown in answer to this request says of whose it is. A visitor's form has no owner.
func formOwner(c echo.Context) string {
	if actor := Actor(c); actor.Username != "" {
		return actor.ID.String()
	}
	return ""
}

// changesSession reports whether the form signs in or out, which anyone may do any number of times.
func changesSession(c echo.Context) bool { return c.Path() == "/sign-in" || c.Path() == "/sign-out" }

// lacksOwner reports whether the person that the form was shown to is not the one signed in. A route that is open
// to visitors deals with them itself.
func lacksOwner(c echo.Context, role access.Role) bool {
	owner, sender := c.Request().PostForm.Get(ui.OwnerField), formOwner(c)
	return owner != "" && owner != sender && !changesSession(c) && (sender != "" || role != Anyone)
}

// takeCredentials removes from the form what heldFormPage added to it.
func takeCredentials(c echo.Context) (username, password string) {
	posted := c.Request().PostForm
	defer posted.Del(ownerUsernameField)
	defer posted.Del(ownerPasswordField)
	return posted.Get(ownerUsernameField), posted.Get(ownerPasswordField)
}

func signOwnerIn(c echo.Context, username, password string) error {
	switch {
	case password == "" && formOwner(c) == "":
		return fault.New(fault.Unauthenticated, "your sign-in has ended, so nothing was sent")
	case password == "":
		return fault.New(fault.Forbidden, "this page was opened by another account, and this browser is now signed in "+
			"as %s, so nothing was sent. Sign in as before to send it", Actor(c).Username)
	}
	ctx, accounts := c.Request().Context(), App(c).Accounts
	session, err := accounts.SignIn(ctx, c.RealIP(), username, password)
	if err != nil {
		return err
	}
	actor, err := accounts.SessionActor(ctx, session.Secret)
	if err != nil {
		return err
	}
	if actor.ID.String() != c.Request().PostForm.Get(ui.OwnerField) {
		if err := accounts.SignOut(ctx, session.Secret); err != nil {
			return err
		}
		return fault.New(fault.Forbidden, "the account %s did not fill in this form", actor.Username)
	}
	StartSession(c, session)
	c.Set(actorKey, actor)
	return nil
}

// heldForm is a form that waits for its owner.
type heldForm struct {
	action, message string
	fields, files   []heldField // a file's value is its name
	multipart       bool
}

type heldField struct{ name, value string }

// holdForm hands a form back with all that it held, beside the fields that sign its owner in and send it.
func holdForm(c echo.Context, err error) error {
	request, refusal := c.Request(), fault.From(err)
	names := slices.Sorted(maps.Keys(request.PostForm))
	holdsPassword := slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "password") })
	if WantsFragment(c) || holdsPassword || refusal.Code == fault.Internal {
		return err
	}
	held := heldForm{action: request.URL.RequestURI(), message: Sentence(refusal.Message), multipart: request.MultipartForm != nil}
	for _, name := range names {
		for _, value := range request.PostForm[name] {
			held.fields = append(held.fields, heldField{name, value})
		}
	}
	if held.multipart {
		for name, files := range request.MultipartForm.File {
			held.files = append(held.files, heldField{name, files[0].Filename})
		}
	}
	SetRefusalStatus(c, refusal)
	return Render(c, "Sign in to go on", ui.Narrow, heldFormPage(held))
}
