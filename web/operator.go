package web

import (
	"context"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/paging"
)

// Operator manages accounts for whoever holds the database, by the same rules as the site.
type Operator struct{ accounts *accounts.Service }

// NewOperator returns an Operator on a migrated database.
func NewOperator(db *store.Store) *Operator { return &Operator{accounts: accounts.New(db, false)} }

// User is an account. Role is student, instructor or admin.
type User struct {
	Username, Name, Email, Role string
	Disabled                    bool
}

// AddUser creates an account. Without a password, give the user a PasswordLink.
func (o *Operator) AddUser(ctx context.Context, user User, password string) error {
	_, err := o.accounts.CreateUser(ctx, access.Operator, accounts.NewUser{
		Username: user.Username, Name: user.Name, Email: user.Email, Role: access.Role(user.Role), Password: password,
	})
	if err == nil && user.Disabled {
		return o.SetDisabled(ctx, user.Username, true)
	}
	return err
}

// Users returns every account, by username.
func (o *Operator) Users(ctx context.Context) ([]User, error) {
	var users []User
	request := paging.Request{Limit: paging.MaxLimit}
	for {
		page, err := o.accounts.ListUsers(ctx, access.Operator, "", request)
		for _, u := range page.Items {
			users = append(users, User{Username: u.Username, Name: u.Name, Email: u.Email, Role: string(u.Role), Disabled: u.Disabled})
		}
		if request.Cursor = page.Next; err != nil || page.Next == "" {
			return users, err
		}
	}
}

// SetRole changes a user's role.
func (o *Operator) SetRole(ctx context.Context, username, role string) error {
	_, err := o.accounts.UpdateUser(ctx, access.Operator, username, accounts.UserChange{Role: new(access.Role(role))})
	return err
}

// SetDisabled shuts a user out, or lets them in again.
func (o *Operator) SetDisabled(ctx context.Context, username string, disabled bool) error {
	_, err := o.accounts.UpdateUser(ctx, access.Operator, username, accounts.UserChange{Disabled: &disabled})
	return err
}

// SetPassword gives a user a password and ends their sessions.
func (o *Operator) SetPassword(ctx context.Context, username, password string) error {
	return o.accounts.SetPassword(ctx, access.Operator, username, password)
}

// PasswordLink returns the path of a one-time page on which the user chooses a password.
func (o *Operator) PasswordLink(ctx context.Context, username string) (string, error) {
	link, err := o.accounts.ResetPassword(ctx, access.Operator, username)
	return link.Path, err
}
