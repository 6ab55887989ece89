package account_test

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/webtest"
)

type claims = map[string]any

// hosted is a site whose provider signs whatever claims the code holds, so that it can stand in for any product.
type hosted struct {
	*webtest.Site
	t *testing.T
}

func startHosted(t *testing.T, domains string) hosted {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	check(t, err)
	discovery := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "k", Algorithm: oidc.RS256}}}
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			discovery.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		answer := claims{"error": "invalid_client", "error_description": "The client secret\r\nhas expired."}
		if code := r.FormValue("code"); code == "" {
			w.WriteHeader(http.StatusUnauthorized)
		} else {
			answer = claims{"access_token": "a", "token_type": "Bearer", "id_token": oidctest.SignIDToken(key, "k", oidc.RS256, code)}
		}
		if err := json.NewEncoder(w).Encode(answer); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(provider.Close)
	discovery.SetIssuer(provider.URL)
	return hosted{webtest.Start(t, func(c *web.Config) { c.OIDC = web.OIDC{Issuer: provider.URL, ClientID: "gavel", Domains: domains} }), t}
}

// comeBack starts a sign-in, and brings back what answer makes of the provider's address.
func (h hosted) comeBack(answer func(provider *url.URL) url.Values) (visitor, page) {
	v := newVisitor(h.t, h.Site)
	v.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	provider, err := v.get(h.URL + "/sso").Location()
	check(h.t, err)
	query := answer(provider)
	query.Set("state", provider.Query().Get("state"))
	return v, v.get(h.URL + "/sso/callback?" + query.Encode())
}

func (h hosted) signOn(subject string, told claims) (visitor, page) {
	return h.comeBack(func(provider *url.URL) url.Values {
		all := claims{
			"iss": "http://" + provider.Host, "aud": "gavel", "sub": subject, "nonce": provider.Query().Get("nonce"), "exp": time.Now().Add(time.Hour).Unix(),
		}
		maps.Copy(all, told)
		code, err := json.Marshal(all)
		check(h.t, err)
		return url.Values{"code": {string(code)}}
	})
}

func (h hosted) wantSignedOn(subject string, told claims, username string) {
	h.t.Helper()
	if v, got := h.signOn(subject, told); v.username() != username {
		h.t.Errorf("%s is signed in as %q, want %q: %s", subject, v.username(), username, got.Status)
	}
}

func (h hosted) importRoster(course, file string, signedUp courses.SignedUp) (courses.Imported, error) {
	_, _ = h.App.Courses.Create(h.t.Context(), access.Operator, courses.NewCourse{Slug: course, Title: course, TimeZone: "UTC"}) // it may exist
	return h.App.Courses.ImportRoster(h.t.Context(), access.Operator, course, courses.Import{Data: []byte(file), SignedUp: signedUp})
}

func entra(name, signInName string, more claims) claims {
	all := claims{"tid": "a-tenant", "name": name, "preferred_username": signInName}
	maps.Copy(all, more)
	return all
}

func google(name, email string) claims {
	return claims{"name": name, "email": email, "email_verified": true}
}

func TestEntraAndGoogleFindTheRostersAccount(t *testing.T) {
	h := startHosted(t, "")
	_, err := h.importRoster("cs1", "name,login,email\nAda Lovelace,al1,ada@uni.example\nBo Li,bo,\nCy Young,cy1,cy.young@uni.example\n"+
		"Di Wu,di1,di@uni.example\nEd Poe,ed,\nFay Ray,fay1,fay@uni.example\nGil Amo,gil,", "")
	check(t, err)
	for subject, told := range map[string]claims{
		"unverified address": entra("Cy Young", "c9@uni.example", claims{"email": "cy.young@uni.example"}),
		"guest":              entra("Di Wu", "di@uni.example", claims{"idp": "live.com"}),
		"other name":         entra("Gil Other", "gil@staff.uni.example", nil),
		"unknown domain":     google("Ed Poe", "ed@elsewhere.example"),
	} {
		v, got := h.signOn(subject, told)
		v.wantRefused(got, 409, "did not prove")
	}
	h.wantSignedOn("1", entra("Lovelace, Ada", "Ada@uni.example", nil), "al1")
	h.wantSignedOn("2", entra("Bo Li", "bo@uni.example", nil), "bo")
	h.wantSignedOn("3", entra("Cy Young", "c9@uni.example", claims{"email": "cy.young@uni.example", "xms_edov": true}), "cy1")
	h.wantSignedOn("4", google("Fay", "fay@uni.example"), "fay1")
	h.wantSignedOn("5", google("Edna Stranger", "ed@gmail.example"), "ed@gmail.example")
	if _, member, err := h.App.Courses.Member(t.Context(), access.Operator, "cs1", "bo"); err != nil || member.Accepted {
		t.Errorf("signing on accepted the course: %+v, %v", member, err)
	}

	h.wantSignedOn("6", google("Hal Jo", "hal@uni.example"), "hal@uni.example")
	if _, err := h.importRoster("cs1", "name,login\nHal Jo,hal", ""); err == nil {
		t.Error("a login was matched to an address at an unknown domain, or got a second account, unasked")
	}
	if imported, err := h.importRoster("cs1", "name,email\nHal Jo,hal@uni.example", ""); err != nil || imported.Rows[0].Status != courses.ExistingAccount {
		t.Errorf("a verified address is no proof: %+v, %v", imported.Rows, err)
	}
}

func TestADomainMakesAddressesLogins(t *testing.T) {
	h := startHosted(t, "uni.example, @other.example")
	_, err := accounts.New(h.Store, true).SignUp(t.Context(), "", accounts.NewUser{Username: "cy", Password: webtest.Password})
	check(t, err)
	_, err = h.importRoster("cs1", "name,login\nAda Lovelace,ada\nCy Young,cy", courses.Separate)
	check(t, err)
	_, err = h.importRoster("cs2", "name,email\nAda Lovelace,ada@uni.example", "")
	check(t, err)
	h.wantSignedOn("stranger", google("Ada Lovelace", "ada@elsewhere.example"), "ada@elsewhere.example")
	h.wantSignedOn("ada", google("A. L.", "ada@uni.example"), "ada")
	if members, err := h.App.Courses.Members(t.Context(), access.Operator, "cs2", paging.Request{}); err != nil || members.Items[0].Username != "ada" {
		t.Errorf("the second roster's account was not gathered: %+v, %v", members, err)
	}
	h.wantSignedOn("cy", google("Cy Young", "cy@uni.example"), "cy-cs1")
	h.wantSignedOn("bo", google("Bo Li", "bo@uni.example"), "bo@uni.example")
	if imported, err := h.importRoster("cs1", "login\nbo", ""); err != nil || imported.Rows[0].Username != "bo@uni.example" {
		t.Errorf("a later roster: %+v, %v", imported.Rows, err)
	}

	v, _ := h.signOn("ada", google("", "ada@uni.example"))
	check(t, h.App.Accounts.UnlinkUser(t.Context(), access.Operator, "ada"))
	if name := v.username(); name != "" {
		t.Errorf("still signed in as %s after being unlinked", name)
	}
	h.wantSignedOn("ada", google("Not Ada", "new@uni.example"), "new@uni.example")
}

func TestThePageNamesTheProvidersRefusal(t *testing.T) {
	h := startHosted(t, "")
	v, got := h.comeBack(func(*url.URL) url.Values {
		return url.Values{"error": {"access_denied"}, "error_description": {"You are <not> assigned to this app."}}
	})
	v.wantRefused(got, 403, "access_denied (“You are &lt;not&gt; assigned to this app.”)")
	v, got = h.comeBack(func(*url.URL) url.Values { return url.Values{} })
	v.wantRefused(got, 503, "invalid_client (“The client secret has expired.”)")
	v, got = h.signOn("ada", claims{"exp": 1})
	v.wantRefused(got, 503, "ID token has expired")
}
