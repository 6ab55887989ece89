package web_test

import (
	"fmt"
	"path"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/static"
	"gavel/web/internal/webtest"
)

func newFixture(t *testing.T) *fixture {
	s := &fixture{
		T: t, Site: webtest.Start(t), things: map[string]func() string{}, seen: map[string]bool{},
		secrets: map[string][]visitor{"$argon2id": nil, webtest.AdminToken: nil, webtest.Password: nil},
	}
	s.thing("setup-link", path.Base(must(s.Server.SetupPath(t.Context()))))
	for who, role := range map[visitor]access.Role{
		classmate: access.Student, owner: access.Student, instructor: access.Instructor, admin: access.Admin,
	} {
		s.users[who] = s.AddUser(t, "the-"+who.String(), role)
		s.thing(who.String(), s.users[who].Username)
		s.secrets[s.users[who].Token] = nil
	}
	count := 0
	s.things["new-name"] = func() string { count++; return fmt.Sprint("new-", count) }
	return s
}

func init() { areas = append(areas, siteArea, accountsArea) }

func siteArea(s *fixture) []step {
	s.thing("stylesheet", path.Base(static.URL("gavel.css")))
	return []step{
		{"GET /healthz", "", everyone(200)},
		{"HEAD /healthz", "", everyone(200)},
		{"GET /readyz", "", everyone(200)},
		{"HEAD /readyz", "", everyone(200)},
		{"GET /api/v1/openapi.json", "", everyone(200)},
		{"GET /api/v1/docs", "", everyone(200)},
		{"GET /assets/{stylesheet}", "", everyone(200)},
		{"GET /", "", everyone(200)},
	}
}

func accountsArea(s *fixture) []step {
	ctx, service := s.Context(), s.App.Accounts
	const email, tokenName = "owner@private.example", "the owner's laptop"
	must(service.UpdateUser(ctx, access.Operator, "the-owner", accounts.UserChange{Email: new(email)}))
	s.secrets[email] = []visitor{owner, instructor, admin} // the owner has accepted the instructor's courses
	s.secrets["s laptop"] = []visitor{owner, admin}
	s.things["token"] = func() string {
		return must(service.CreateToken(ctx, access.Operator, "the-owner", accounts.NewToken{Name: tokenName})).ID.String()
	}
	s.things["token"]()
	s.thing("bystander", s.AddUser(s, "bystander", access.Student).Username)
	s.things["link"] = func() string { return path.Base(must(service.ResetPassword(ctx, access.Operator, "bystander")).Path) }

	return []step{
		{"GET /api/v1/me", "", signedIn(200)},
		{"PUT /api/v1/me/password", `{"current_password": "not the one", "password": "a new password"}`, signedIn(422)},
		{"GET /api/v1/users", "", adminOnly(200)},
		{"POST /api/v1/users", `{"username": "{new-name}", "role": "admin"}`, adminOnly(201)},
		{"GET /api/v1/users/{owner}", "", statuses{401, 404, 200, 404, 200}},
		{"PATCH /api/v1/users/{owner}", `{"role": "student"}`, adminOnly(200)},
		{"PUT /api/v1/users/{bystander}/password", `{"password": "a new password"}`, adminOnly(204)},
		{"POST /api/v1/users/{bystander}/password-reset", "", adminOnly(201)},
		{"DELETE /api/v1/users/{bystander}/sign-on", "", adminOnly(204)},
		{"POST /api/v1/users/{bystander}/merge?dry_run=true", `{"from": "{classmate}"}`, adminOnly(200)},
		{"GET /api/v1/users/{owner}/tokens", "", ownerAndAdmin(200)},
		{"POST /api/v1/users/{owner}/tokens", `{"name": "script"}`, ownerAndAdmin(201)},
		{"DELETE /api/v1/users/{owner}/tokens/{token}", "", ownerAndAdmin(204)},

		{"GET /sign-in", "", statuses{200, 303, 303, 303, 303}},
		{"POST /sign-in", "username={owner}&password=not+the+one", everyone(401)},
		{"POST /sign-out", "", everyone(303)},
		{"GET /sign-up", "", everyone(200)},
		{"POST /sign-up", "username={new-name}&password=a+new+password", everyone(303)},
		{"GET /setup/{setup-link}", "", everyone(404)},
		{"POST /setup/{setup-link}", "username={new-name}&password=a+new+password", everyone(404)},
		{"GET /welcome/{link}", "", everyone(200)},
		{"POST /welcome/{link}", "password=a+new+password", everyone(303)},
		{"GET /sso", "", everyone(404)},
		{"GET /sso/callback", "", everyone(404)},
		{"POST /account/sso", "link_password=not+the+one", signedIn(404)},
		{"POST /account/sso/unlink", "", signedIn(303)},
		{"GET /account", "", signedIn(200)},
		{"POST /account/password", "current_password=not+the+one&password=a+new+password", signedIn(422)},
		{"POST /account/tokens", "name=script&scopes=read", signedIn(200)},
		{"POST /account/tokens/{token}/revoke", "", ownerOnly(303)},
		{"GET /users", "", adminOnly(200)},
		{"POST /users", "username={new-name}&role=admin", adminOnly(200)},
		{"GET /users/{owner}", "", adminOnly(200)},
		{"POST /users/{bystander}", "role=instructor", adminOnly(303)},
		{"POST /users/{bystander}/reset-password", "", adminOnly(200)},
		{"POST /users/{bystander}/unlink", "", adminOnly(303)},
		{"POST /users/{bystander}/merge", "from={classmate}", adminOnly(200)},
	}
}
