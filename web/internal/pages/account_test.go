package pages_test

import (
	"net/http"
	"strings"
	"testing"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func (c client) withoutRedirects() client {
	c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return c
}

func TestSignInLeadsOnlyToThisSite(t *testing.T) {
	site := webtest.Start(t)
	c := signedIn(t, site, "ada", access.Student).withoutRedirects()
	for next, want := range map[string]string{
		"/submissions?verdict=accepted": "/submissions?verdict=accepted",
		"":                              "/",
		"https://elsewhere.invalid":     "/",
		"//elsewhere.invalid":           "/",
		`/\elsewhere.invalid`:           "/",
		"/\t/elsewhere.invalid":         "/",
	} {
		answer := c.post("/sign-in", "username", "ada", "password", webtest.Password, "next", next).is(303)
		if got := answer.Header.Get("Location"); got != want {
			t.Errorf("next=%q leads to %q, want %q", next, got, want)
		}
	}
}

func TestSessionCookie(t *testing.T) {
	for publicURL, secure := range map[string]bool{"": false, "https://judge.example.edu": true} {
		site := webtest.Start(t, func(c *web.Config) { c.PublicURL = publicURL })
		site.AddUser(t, "ada", access.Student)
		cookie := visitor(t, site).withoutRedirects().signIn("ada", webtest.Password).is(303).Cookies()[0]
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != secure {
			t.Errorf("public URL %q: cookie %v", publicURL, cookie)
		}
	}
}

func TestSignOutEndsTheSessionOnTheServer(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	address := c.get("/account").Request.URL
	cookies := c.http.Jar.Cookies(address)
	c.post("/sign-out").at("/sign-in").has("You are signed out")
	c.get("/sign-in").lacks("You are signed out")
	c.http.Jar.SetCookies(address, cookies)
	c.get("/account").at("/sign-in")
}

func TestWrongPasswordsAreThrottled(t *testing.T) {
	c := visitor(t, webtest.Start(t))
	for range 10 {
		c.signIn("ada", "not my password").is(401).has(`value="ada"`, "Wrong username or password").lacks("not my password")
	}
	if c.signIn("ada", "not my password").is(429).Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
}

func TestSignUpCanBeOff(t *testing.T) {
	c := visitor(t, webtest.Start(t, func(c *web.Config) { c.DisableSignup = true }))
	c.get("/").is(200).lacks("/sign-up")
	c.get("/sign-up").has("Sign-up is off").lacks(`name="password"`)
	c.post("/sign-up", "username", "ada", "password", webtest.Password).is(403)
	c.signIn("ada", webtest.Password).is(401)
}

func TestOneTimeLinks(t *testing.T) {
	site := webtest.Start(t)
	setup, err := site.Server.SetupPath(t.Context())
	must(t, err)
	admin := visitor(t, site)
	admin.post(setup, "username", "root", "password", "short").is(422).has(`id="password-error"`, `value="root"`)
	admin.post(setup, "username", "root", "password", webtest.Password).at("/problems")
	visitor(t, site).get(setup).is(404)

	link := admin.post("/users", "username", "ada", "role", "instructor").is(200).find(`(/welcome/\w+)`)
	ada := visitor(t, site)
	ada.get(link).is(200)
	ada.get(link).is(200)
	ada.post(link, "password", "short").is(422)
	ada.post(link, "password", webtest.Password).at("/problems")
	ada.get("/problems/nim-game/tests").is(200)
	visitor(t, site).post(link, "password", "another password").is(404)
}

func TestChangePassword(t *testing.T) {
	site := webtest.Start(t)
	c := signedIn(t, site, "ada", access.Student)
	other := visitor(t, site)
	other.signIn("ada", webtest.Password)
	c.post("/account/password", "current_password", "wrong", "password", "a new password").is(422).has(`id="current_password-error"`)
	c.post("/account/password", "current_password", webtest.Password, "password", "a new password").at("/account")
	other.get("/account").at("/sign-in")
	other.signIn("ada", "a new password").at("/problems")
}

func TestTokensAreShownOnceScopedAndRevocable(t *testing.T) {
	site := webtest.Start(t)
	c := signedIn(t, site, "ada", access.Student)
	c.post("/account/tokens", "name", "script").is(422).has(`id="scopes-error"`, `value="script"`)
	secret := c.post("/account/tokens", "name", "script", "scopes", "read").is(200).find(`(gavel_\w+)`)
	actor, err := site.App.Accounts.TokenActor(t.Context(), secret)
	if err != nil || len(actor.Scopes) != 1 || actor.Scopes[0] != access.Read {
		t.Fatalf("the token gives %v, %v", actor, err)
	}
	revoke := c.get("/account").lacks(secret).all(`action="([^"]+/revoke)"`)
	c.post(revoke[len(revoke)-1]).at("/account")
	if _, err := site.App.Accounts.TokenActor(t.Context(), secret); err == nil {
		t.Error("the revoked token still works")
	}
}

func TestManageUsers(t *testing.T) {
	site := webtest.Start(t)
	admin, ada := signedIn(t, site, "root", access.Admin), signedIn(t, site, "ada", access.Student)
	admin.post("/users", "username", "ada", "name", "Other Ada").is(409).has(`id="username-error"`, `value="Other Ada"`)
	admin.post("/users/ada", "role", "instructor", "name", "<b>Ada</b>").is(200).has("&lt;b&gt;Ada").lacks("<b>")
	ada.get("/problems/nim-game/tests").is(200)
	admin.get("/users?search=ADA").has(`"/users/ada"`).lacks(`"/users/root"`)
	admin.post("/users/root", "role", "student").is(409).has("last administrator")
	link := admin.post("/users/ada/reset-password").find(`class="secret">([^<]+)`)
	visitor(t, site).get(strings.TrimPrefix(link, site.URL)).has("Your username is ada")
	ada.get("/account").at("/sign-in")
	ada.signIn("ada", webtest.Password).is(401)
	ada.post(strings.TrimPrefix(link, site.URL), "password", webtest.Password).at("/problems")
	admin.post("/users/ada", "role", "instructor", "disabled", "true").is(200)
	ada.get("/problems").at("/sign-in")
	ada.signIn("ada", webtest.Password).is(403).has("disabled")

	site.AddUser(t, "a+b@example.edu", access.Student)
	admin.get("/users/a+b@example.edu").is(200)
}
