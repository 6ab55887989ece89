// Package openid asks an OpenID Connect provider who a visitor is, by the code flow with PKCE.
package openid

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

const requestTimeout = 10 * time.Second

// Config is how Gavel is registered with the provider.
type Config struct {
	Issuer, ClientID, ClientSecret, UsernameClaim string
	// Domains are those, in lower case, whose addresses start with their owners' logins.
	Domains []string
	// SiteHost is the host name of Gavel's public address, if it has one.
	SiteHost string
}

// Provider is first contacted when someone signs in through it, so its outage delays nothing else.
type Provider struct {
	config     Config
	client     *http.Client
	discovered atomic.Pointer[oidc.Provider]
}

// Attempt holds what the two halves of one sign-in must agree on.
type Attempt struct {
	RedirectURL, Nonce, Verifier string
}

// New makes no request.
func New(config Config) *Provider {
	return &Provider{config: config, client: &http.Client{Timeout: requestTimeout}}
}

// NewVerifier returns a secret for Attempt.Verifier.
func NewVerifier() string { return oauth2.GenerateVerifier() }

// Issuer is the provider's address.
func (p *Provider) Issuer() string { return p.config.Issuer }

func (p *Provider) discover(ctx context.Context) (*oidc.Provider, error) {
	if known := p.discovered.Load(); known != nil {
		return known, nil
	}
	found, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.config.Issuer)
	if err != nil {
		return nil, failure("its configuration could not be read", err)
	}
	p.discovered.Store(found)
	return found, nil
}

func (p *Provider) flow(provider *oidc.Provider, attempt Attempt) *oauth2.Config {
	return &oauth2.Config{
		ClientID: p.config.ClientID, ClientSecret: p.config.ClientSecret, Endpoint: provider.Endpoint(),
		RedirectURL: attempt.RedirectURL, Scopes: []string{oidc.ScopeOpenID, "profile", "email"},
	}
}

// SignInURL is where to send the browser.
func (p *Provider) SignInURL(ctx context.Context, attempt Attempt, state string) (string, error) {
	provider, err := p.discover(ctx)
	if err != nil {
		return "", err
	}
	return p.flow(provider, attempt).AuthCodeURL(state, oidc.Nonce(attempt.Nonce), oauth2.S256ChallengeOption(attempt.Verifier)), nil
}

// Identify trades the code that the browser brought back for a proven identity.
func (p *Provider) Identify(ctx context.Context, attempt Attempt, code string) (Identity, error) {
	provider, err := p.discover(ctx)
	if err != nil {
		return Identity{}, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	token, err := p.flow(provider, attempt).Exchange(ctx, code, oauth2.VerifierOption(attempt.Verifier))
	if err != nil {
		return Identity{}, failure("it did not answer Gavel's request for an ID token", err)
	}
	signed, _ := token.Extra("id_token").(string)
	proof, err := provider.Verifier(&oidc.Config{ClientID: p.config.ClientID}).Verify(ctx, signed)
	if err != nil {
		return Identity{}, failure("its ID token is missing, is meant for another client or has a signature that does not verify", err)
	}
	if proof.Nonce != attempt.Nonce || proof.Subject == "" {
		return Identity{}, failure("its ID token names nobody, or belongs to another sign-in", errors.New("no subject, or another nonce"))
	}
	var told claims
	if err := proof.Claims(&told); err != nil {
		return Identity{}, failure("its ID token could not be read", err)
	}
	// Many providers keep the profile out of the token.
	if !told.complete(p.config.UsernameClaim) && provider.UserInfoEndpoint() != "" {
		profile, err := fetchProfile(ctx, provider, token, proof.Subject)
		if err != nil {
			return Identity{}, failure("it did not give your profile", err)
		}
		told.fillFrom(profile)
	}
	return told.identity(p.config, proof.Subject), nil
}

func fetchProfile(ctx context.Context, provider *oidc.Provider, token *oauth2.Token, subject string) (claims, error) {
	info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(token))
	if err != nil {
		return nil, err
	}
	if info.Subject != subject {
		return nil, errors.New("it is of another subject than the ID token")
	}
	var profile claims
	err = info.Claims(&profile)
	return profile, err
}
