package accounts

import (
	"cmp"
	"context"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// User is an account as its owner and the staff see it.
type User struct {
	ID          uuid.UUID
	Username    string
	Name        string
	Email       string
	Role        access.Role
	Disabled    bool
	HasPassword bool
	CreatedAt   time.Time
}

// NewUser describes an account to create. Role defaults to student. Without a
// password the user needs a link from ResetPassword, or a token.
type NewUser struct {
	Username string
	Name     string
	Email    string
	Role     access.Role
	Password string
}

const maxNameLength = 200

// Wide enough for the logins that universities hand out, e-mail addresses included.
var usernameShape = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._@+-]{0,99}$`)

func userFrom(row store.User) User {
	return User{
		ID: row.ID, Username: row.Username, Name: row.Name, Email: row.Email, Role: access.Role(row.Role),
		Disabled: row.Disabled, HasPassword: isUsable(row.PasswordHash), CreatedAt: row.CreatedAt,
	}
}

func actorFrom(row store.User, scopes []access.Scope) access.Actor {
	return access.Actor{ID: row.ID, Username: row.Username, Name: row.Name, Role: access.Role(row.Role), Scopes: scopes}
}

// prepare validates the account and hashes its password, which is too slow for a transaction.
func (n NewUser) prepare(ctx context.Context, needsPassword bool) (store.CreateUserParams, error) {
	n.Role = cmp.Or(n.Role, access.Student)
	row := store.CreateUserParams{
		ID: store.NewID(), Username: strings.TrimSpace(n.Username), Name: strings.TrimSpace(n.Name),
		Email: strings.TrimSpace(n.Email), Role: string(n.Role),
	}
	err := cmp.Or(checkUsername(row.Username), checkName(row.Name), checkEmail(row.Email), checkRole(n.Role))
	if err == nil && (needsPassword || n.Password != "") {
		row.PasswordHash, err = hashPassword(ctx, n.Password)
	}
	return row, err
}

func insertUser(ctx context.Context, q *store.Queries, row store.CreateUserParams) (store.User, error) {
	user, err := q.CreateUser(ctx, row)
	if store.IsDuplicate(err, "users_username") {
		taken := fault.Field("username", "username %q is taken", row.Username)
		taken.Code = fault.Conflict
		return user, taken
	}
	return user, err
}

func checkUsername(username string) error {
	if !usernameShape.MatchString(username) {
		return fault.Field("username",
			"username must start with a letter or digit and have at most 100 letters, digits and . _ @ + -")
	}
	if strings.EqualFold(username, automationUsername) {
		return fault.Field("username", "username %q is reserved", username)
	}
	return nil
}

func checkName(name string) error { return fault.CheckLine("name", name, maxNameLength) }

func checkEmail(email string) error {
	if err := fault.CheckLine("email", email, maxNameLength); err != nil || email == "" {
		return err
	}
	if address, err := mail.ParseAddress(email); err != nil || address.Address != email {
		return fault.Field("email", "email %q is not an address like name@example.edu", email)
	}
	return nil
}

func checkRole(role access.Role) error {
	if !slices.Contains(access.Roles, role) {
		return fault.Field("role", "role %q is not one of student, instructor and admin", role)
	}
	return nil
}

// findUser returns the account, if it is the actor's own or the actor has the role.
// Anyone else is told that it does not exist.
func (s *Service) findUser(ctx context.Context, actor access.Actor, username string, role access.Role) (store.User, error) {
	missing := fault.New(fault.NotFound, "there is no user %q", username)
	if !usernameShape.MatchString(username) || !actor.Is(role) && !strings.EqualFold(username, actor.Username) {
		return store.User{}, missing
	}
	user, err := s.store.GetUser(ctx, username)
	if store.IsNotFound(err) {
		return user, missing
	}
	return user, err
}

// findPerson is findUser for an administrator's changes, which the automation account does not take.
func (s *Service) findPerson(ctx context.Context, actor access.Actor, username string) (store.User, error) {
	if err := actor.Require(access.Admin, access.Manage); err != nil {
		return store.User{}, err
	}
	user, err := s.findUser(ctx, actor, username, access.Admin)
	if err == nil && user.Automation {
		return user, errAutomation
	}
	if err == nil && user.MergedInto != nil {
		return user, fault.New(fault.Conflict, "the account %s has been merged into another, and cannot be changed", user.Username)
	}
	return user, err
}
