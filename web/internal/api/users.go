package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/paging"
)

func (s server) GetMe(c echo.Context) error { return s.GetUser(c, actor(c).Username) }

func (s server) GetUser(c echo.Context, username string) error {
	user, err := s.app.Accounts.GetUser(ctx(c), actor(c), username)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, userJSON(user))
}

func (s server) ListUsers(c echo.Context, params oapi.ListUsersParams) error {
	page, err := s.app.Accounts.ListUsers(ctx(c), actor(c), params.Search, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.UserList{Items: paging.Map(page.Items, userJSON), Next: orNull(page.Next)})
}

func (s server) CreateUser(c echo.Context) error {
	body, err := readJSON[oapi.NewUser](c)
	if err != nil {
		return err
	}
	user, err := s.app.Accounts.CreateUser(ctx(c), actor(c), accounts.NewUser{
		Username: body.Username, Name: body.Name, Email: body.Email, Role: access.Role(body.Role), Password: body.Password,
	})
	if err != nil {
		return err
	}
	return created(c, "/users/"+user.Username, userJSON(user))
}

func (s server) UpdateUser(c echo.Context, username string) error {
	body, err := readJSON[oapi.UserChange](c)
	if err != nil {
		return err
	}
	user, err := s.app.Accounts.UpdateUser(ctx(c), actor(c), username, accounts.UserChange{
		Name: body.Name, Email: body.Email, Role: (*access.Role)(body.Role), Disabled: body.Disabled,
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, userJSON(user))
}

func (s server) ChangePassword(c echo.Context) error {
	body, err := readJSON[oapi.PasswordChange](c)
	if err != nil {
		return err
	}
	if _, err := s.app.Accounts.ChangePassword(ctx(c), actor(c), c.RealIP(), body.CurrentPassword, body.Password); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) SetPassword(c echo.Context, username string) error {
	body, err := readJSON[oapi.NewPassword](c)
	if err != nil {
		return err
	}
	if err := s.app.Accounts.SetPassword(ctx(c), actor(c), username, body.Password); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) CreatePasswordReset(c echo.Context, username string) error {
	link, err := s.app.Accounts.ResetPassword(ctx(c), actor(c), username)
	if err != nil {
		return err
	}
	site := cmp.Or(s.app.PublicURL, c.Scheme()+"://"+c.Request().Host)
	return c.JSON(http.StatusCreated, oapi.PasswordReset{URL: site + link.Path, ExpiresAt: link.ExpiresAt})
}

func (s server) UnlinkSignOn(c echo.Context, username string) error {
	if err := s.app.Accounts.UnlinkUser(ctx(c), actor(c), username); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) MergeUsers(c echo.Context, username string, params oapi.MergeUsersParams) error {
	body, err := readJSON[oapi.NewMerge](c)
	if err != nil {
		return err
	}
	merger, err := s.app.Accounts.Merge(ctx(c), actor(c), username, body.From, params.DryRun)
	if err != nil {
		return err
	}
	holdings := func(h accounts.Holdings) oapi.Holdings {
		return oapi.Holdings{User: userJSON(h.User), Courses: h.Courses, Submissions: h.Submissions}
	}
	return c.JSON(http.StatusOK, oapi.Merge{From: holdings(merger.From), Into: holdings(merger.Into)})
}

func userJSON(user accounts.User) oapi.User {
	return oapi.User{
		ID: user.ID, Username: user.Username, Name: user.Name, Email: user.Email,
		Role: oapi.Role(user.Role), Disabled: user.Disabled, CreatedAt: user.CreatedAt,
	}
}
