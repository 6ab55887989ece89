package main

import (
	"os"

	"gavel/web"
)

type signOnFlags struct {
	Issuer        string `name:"oidc-issuer" placeholder:"URL" help:"OpenID Connect provider for single sign-on. Register PUBLIC-URL/sso/callback with it."`
	ClientID      string `name:"oidc-client-id" placeholder:"ID" help:"Gavel's client ID at the provider. The secret goes in GAVEL_OIDC_CLIENT_SECRET."`
	Label         string `name:"oidc-label" placeholder:"TEXT" help:"Text of the button (Use single sign-on)."`
	UsernameClaim string `name:"oidc-username-claim" placeholder:"CLAIM" help:"Claim that holds a roster's login, which users must be unable to change (preferred_username)."`
	Domains       string `name:"oidc-domain" placeholder:"DOMAINS" help:"Your mail domains, between commas: ada@DOMAIN at the provider is the login ada on a roster."`
}

func (f signOnFlags) config() web.OIDC {
	return web.OIDC{
		Issuer: f.Issuer, ClientID: f.ClientID, ClientSecret: os.Getenv("GAVEL_OIDC_CLIENT_SECRET"),
		Label: f.Label, UsernameClaim: f.UsernameClaim, Domains: f.Domains,
	}
}
