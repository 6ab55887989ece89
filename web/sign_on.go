package web

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"gavel/web/internal/app"
	"gavel/web/internal/app/accounts/openid"
)

// OIDC sets up single sign-on by OpenID Connect. The zero value turns it off.
type OIDC struct {
	// Issuer is the provider's address, exactly as its tokens spell it.
	Issuer   string
	ClientID string
	// ClientSecret is empty for a public client.
	ClientSecret string
	// Label is the text of the button. It defaults to "Use single sign-on".
	Label string
	// UsernameClaim names the claim that holds a roster's login. It defaults to preferred_username.
	UsernameClaim string
	// Domains lists, between commas, the domains whose addresses start with their owners' logins.
	Domains string
}

func (o OIDC) validate() error {
	if o == (OIDC{}) {
		return nil
	}
	if o.Issuer == "" || o.ClientID == "" {
		return errors.New("single sign-on needs both an issuer (--oidc-issuer) and a client ID (--oidc-client-id)")
	}
	if u, err := url.Parse(o.Issuer); err != nil || u.Host == "" || !isProtected(u) {
		return fmt.Errorf("the OpenID Connect issuer %q must look like https://login.example.edu; http is only for loopback", o.Issuer)
	}
	return nil
}

func isProtected(u *url.URL) bool {
	loopback := u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
	return u.Scheme == "https" || u.Scheme == "http" && loopback
}

func (o OIDC) enable(a *app.App) {
	if o.Issuer == "" {
		return
	}
	var host string
	if public, err := url.Parse(a.PublicURL); err == nil {
		host = strings.ToLower(public.Hostname())
	}
	a.Accounts.EnableSignOn(openid.Config{
		Issuer: o.Issuer, ClientID: o.ClientID, ClientSecret: o.ClientSecret, UsernameClaim: cmp.Or(o.UsernameClaim, "preferred_username"),
		Domains: strings.FieldsFunc(strings.ToLower(o.Domains), func(r rune) bool { return strings.ContainsRune(", @", r) }), SiteHost: host,
	}, cmp.Or(o.Label, "Use single sign-on"), a.Logger)
}
