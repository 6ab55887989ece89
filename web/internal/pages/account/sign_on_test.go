package account_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t *testing.T, site *webtest.Site, users ...accounts.NewUser) {
	for _, user := range users {
		_, err := site.App.Accounts.CreateUser(t.Context(), access.Operator, user)
		check(t, err)
	}
}

func disable(t *testing.T, site *webtest.Site, username string) {
	_, err := site.App.Accounts.UpdateUser(t.Context(), access.Operator, username, accounts.UserChange{Disabled: new(true)})
	check(t, err)
}

func TestFirstSignOn(t *testing.T) {
	people := directory{
		"by-name":    {Username: "ADA"},
		"same-name":  {Username: "ada"},
		"unverified": {Username: "mallory", Email: "bo@example.edu"},
		"by-email":   {Username: "b.o", Email: "Bo@example.edu", EmailVerified: true},
		"squatted":   {Username: "cy"},
		"same-email": {Username: "c.y", Email: "cy@example.edu", EmailVerified: true},
		"staff":      {Username: "boss"},
		"disabled":   {Username: "d.i", Email: "di@example.edu", EmailVerified: true},
		"twin":       {Username: "twin", Email: "twins@example.edu", EmailVerified: true},
		"odd-name":   {Username: "no good\x00", FirstName: "\x00", Email: "odd@example.edu", EmailVerified: true},
		"nameless":   {Email: "nameless@example.edu"},
	}
	site := startWithProvider(t, people)
	create(t, site,
		accounts.NewUser{Username: "ada"}, accounts.NewUser{Username: "bo", Email: "bo@example.edu"},
		accounts.NewUser{Username: "cy", Email: "cy@example.edu", Password: webtest.Password},
		accounts.NewUser{Username: "boss", Role: access.Admin}, accounts.NewUser{Username: "di", Email: "di@example.edu"},
		accounts.NewUser{Username: "twin1", Email: "twins@example.edu"}, accounts.NewUser{Username: "twin2", Email: "twins@example.edu"})
	disable(t, site, "di")
	link, err := site.App.Accounts.ResetPassword(t.Context(), access.Operator, "ada")
	check(t, err)

	for _, c := range []struct {
		subject, username, refusal string
		status                     int
	}{
		{subject: "by-name", username: "ada"},
		{subject: "by-name", username: "ada"},
		{subject: "unverified", username: "mallory"},
		{subject: "by-email", username: "bo"},
		{subject: "odd-name", username: "odd@example.edu"},
		{subject: "same-name", status: 409, refusal: "exists already"},
		{subject: "squatted", status: 409, refusal: "exists already"},
		{subject: "same-email", status: 409, refusal: "exists already"},
		{subject: "staff", status: 409, refusal: "exists already"},
		{subject: "twin", status: 409, refusal: "Several accounts"},
		{subject: "disabled", status: 403, refusal: "is disabled"},
		{subject: "nameless", status: 403, refusal: "username claim"},
	} {
		v := newVisitor(t, site)
		if got := v.signOn(c.subject); c.refusal != "" {
			v.wantRefused(got, c.status, c.refusal)
		} else if name := v.username(); name != c.username {
			t.Errorf("%s is signed in as %q, want %q", c.subject, name, c.username)
		}
	}

	v := newVisitor(t, site)
	v.wantRefused(v.get(site.URL+link.Path), 404, "has been used")
	people["by-name"].Username = "bo"
	if v.signOn("by-name"); v.username() != "ada" {
		t.Errorf("a new name at the provider led to %q", v.username())
	}
	if got := v.post("/account/sso/unlink", nil); got.StatusCode != http.StatusConflict {
		t.Errorf("unlinking the only way in: %s", got.Status)
	}
	disable(t, site, "ada")
	v.wantRefused(v.signOn("by-name"), 403, "is disabled")
}

func withParameter(t *testing.T, address, name, value string) string {
	u, err := url.Parse(address)
	check(t, err)
	query := u.Query()
	query.Set(name, value)
	u.RawQuery = query.Encode()
	return u.String()
}

func TestAnAnswerCountsOnceAndInOneBrowser(t *testing.T) {
	site := startWithProvider(t, directory{"ada": {Username: "ada"}, "bo": {Username: "bo"}}, func(c *web.Config) { c.DisableSignup = true })
	create(t, site, accounts.NewUser{Username: "ada"})
	const stale, unconfirmed = "has been used, has expired", "did not confirm"
	v, other, start := newVisitor(t, site), newVisitor(t, site), site.URL+"/sso"
	v.wantRefused(v.signOn("bo"), 403, "sign-up is off")
	v.wantRefused(v.get(withParameter(t, v.answer(start, "ada"), "error", "access_denied")), 403, "access_denied")

	for _, name := range []string{"nonce", "code_challenge"} {
		unfollowed := v
		unfollowed.client = &http.Client{Jar: v.client.Jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
		changed := withParameter(t, unfollowed.get(start).Header.Get("Location"), name, strings.Repeat("A", 43))
		v.wantRefused(v.get(v.answer(changed, "ada")), 503, unconfirmed)
	}

	back := v.answer(start+"?next="+url.QueryEscape("/submissions?x=1"), "ada")
	v.wantRefused(v.get(withParameter(t, back, "state", "wrong\x00")), 422, stale)
	other.wantRefused(other.get(back), 422, stale)
	if got := v.get(back).Request.URL.RequestURI(); got != "/submissions?x=1" || v.username() != "ada" {
		t.Errorf("arrived at %s as %q", got, v.username())
	}
	v.post("/sign-out", nil)
	v.wantRefused(v.get(back), 422, stale)
	used, err := url.Parse(back)
	check(t, err)
	v.wantRefused(v.get(withParameter(t, v.answer(start, "ada"), "code", used.Query().Get("code"))), 503, unconfirmed)

	for _, next := range []string{"//127.0.0.1:1/", "/\xff"} {
		if got := v.get(v.answer(start+"?next="+url.QueryEscape(next), "ada")); got.StatusCode != http.StatusOK {
			t.Errorf("next=%q: %s at %s", next, got.Status, got.Request.URL)
		}
	}
}

func TestPasswordsWorkWhileTheProviderIsDown(t *testing.T) {
	var requests atomic.Int32
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer down.Close()
	site := webtest.Start(t, func(c *web.Config) { c.OIDC = web.OIDC{Issuer: down.URL, ClientID: "gavel"} })
	site.AddUser(t, "ada", access.Student)
	v := newVisitor(t, site)
	v.get(site.URL + "/sign-in")
	v.post("/sign-in", url.Values{"username": {"ada"}, "password": {webtest.Password}})
	if v.username() != "ada" || requests.Load() != 0 {
		t.Errorf("signed in as %q after %d requests to the provider", v.username(), requests.Load())
	}
	v = newVisitor(t, site)
	v.wantRefused(v.get(site.URL+"/sso"), 503, "cannot be reached")
}

func TestLinkingInABrowser(t *testing.T) {
	site := startWithProvider(t, directory{"ada": {Username: "ada"}})
	site.AddUser(t, "ada", access.Student)
	b := browsertest.New(t, site.URL)
	logIn := func() {
		b.Await("Username:")
		b.Fill("Username:", "ada")
		b.Fill("Password:", providerPassword)
		b.PressEnter()
	}
	b.Visit("/account")
	b.Audit("sso-sign-in")
	b.Click(label)
	logIn()
	b.See("exists already")
	b.Audit("sso-refused")
	b.Click("Use a password")
	b.Fill("Username", "ada")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Fill("Your Gavel password", "not the one")
	b.Click("Link account")
	b.See("The password is wrong")
	b.Audit("sso-account")
	b.Fill("Your Gavel password", webtest.Password)
	b.Click("Link account")
	logIn()
	b.See("Your account is linked")

	v := newVisitor(t, site)
	if v.signOn("ada"); v.username() != "ada" {
		t.Errorf("the linked identity is signed in as %q", v.username())
	}
	b.Click("Unlink")
	b.See("no longer leads")
	v = newVisitor(t, site)
	v.wantRefused(v.signOn("ada"), 409, "exists already")
}
