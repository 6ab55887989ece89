package account_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/zitadel/oidc/v3/example/server/exampleop"
	"github.com/zitadel/oidc/v3/example/server/storage"

	"gavel/web"
	"gavel/web/internal/webtest"
)

const (
	label            = "Use your campus login"
	providerPassword = "a password at the provider"
)

// directory holds the provider's people, by subject.
type directory map[string]*storage.User

func (d directory) ExampleClientID() string { return "service" }

func (d directory) GetUserByID(subject string) *storage.User { return d[subject] }

// GetUserByUsername lets people log in by subject, so that two can share a username.
func (d directory) GetUserByUsername(subject string) *storage.User { return d[subject] }

// startWithProvider runs a site and zitadel's OpenID provider beside it.
func startWithProvider(t *testing.T, people directory, configure ...func(*web.Config)) *webtest.Site {
	for subject, person := range people {
		person.ID, person.Password = subject, providerPassword
	}
	provider := httptest.NewUnstartedServer(nil)
	issuer := "http://" + provider.Listener.Addr().String()
	site := webtest.Start(t, append(configure, func(c *web.Config) {
		c.OIDC = web.OIDC{Issuer: issuer, ClientID: "gavel", ClientSecret: "the client's secret", Label: label}
	})...)
	clients := map[string]*storage.Client{"gavel": storage.WebClient("gavel", "the client's secret", site.URL+"/sso/callback")}
	provider.Config.Handler = exampleop.SetupServer(issuer, storage.NewStorageWithClients(people, clients), nil, false)
	provider.Start()
	t.Cleanup(provider.Close)
	return site
}

// visitor follows redirections like a browser, but stops before it brings the provider's answer to Gavel.
type visitor struct {
	t      *testing.T
	site   string
	client *http.Client
}

type page struct {
	*http.Response
	text string
}

func newVisitor(t *testing.T, site *webtest.Site) visitor {
	jar, _ := cookiejar.New(nil)
	return visitor{t, site.URL, &http.Client{Jar: jar, CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		if r.URL.Path == "/sso/callback" {
			return http.ErrUseLastResponse
		}
		return nil
	}}}
}

func (v visitor) read(response *http.Response, err error) page {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		v.t.Fatal(err)
	}
	return page{response, string(text)}
}

func (v visitor) get(address string) page { return v.read(v.client.Get(address)) }

func (v visitor) post(path string, form url.Values) page {
	return v.read(v.client.PostForm(v.site+path, form))
}

// answer logs in at the provider, to which start leads, and returns the address that it sends the browser back to.
func (v visitor) answer(start, subject string) string {
	v.t.Helper()
	login := v.get(start).Request.URL
	done := v.read(v.client.PostForm(login.String(), url.Values{
		"id": {login.Query().Get("authRequestID")}, "username": {subject}, "password": {providerPassword},
	}))
	back := done.Header.Get("Location")
	if !strings.HasPrefix(back, v.site) {
		v.t.Fatalf("the provider answered %s: %s", done.Status, done.text)
	}
	return back
}

func (v visitor) signOn(subject string) page { return v.get(v.answer(v.site+"/sso", subject)) }

// username is empty unless the visitor is signed in.
func (v visitor) username() string {
	_, rest, _ := strings.Cut(v.get(v.site+"/account").text, "Account of </span>")
	name, _, _ := strings.Cut(rest, "<")
	return name
}

func (v visitor) wantRefused(got page, status int, text string) {
	v.t.Helper()
	if got.StatusCode != status || !strings.Contains(got.text, text) {
		v.t.Errorf("got %s, want %d with %q:\n%s", got.Status, status, text, got.text)
	}
	if name := v.username(); name != "" {
		v.t.Errorf("signed in as %s in spite of %q", name, text)
	}
}
