package web

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
)

// DefaultSubmissionsPerMinute is far more than a person sends, so only a runaway script meets it.
const DefaultSubmissionsPerMinute = 120

const minAdminTokenLength, minSecretKeyLength = 32, 32

// Config holds the operator's choices. The zero Config is valid.
type Config struct {
	// PublicURL is the address people use, such as https://judge.example.edu.
	// It goes into one-time links, and https makes cookies Secure.
	PublicURL string
	// AdminToken, if set, is an administrator's bearer token of at least 32 characters.
	AdminToken string
	// SecretKeys are random texts of at least 32 characters, each of which opens webhooks' secrets. Without one, no webhook can be created.
	SecretKeys []string
	// DisableSignup leaves creating accounts to administrators.
	DisableSignup bool
	// OIDC turns on single sign-on.
	OIDC OIDC
	// TrustedProxies are the only peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// SubmissionsPerMinute limits each student on each server. Zero means the default.
	SubmissionsPerMinute int
	// WebhookAllow lists the private and loopback addresses that webhooks and Judge0 callbacks may reach.
	WebhookAllow []netip.Prefix
	// Judge0 caps what clients of the Judge0 API may ask for.
	Judge0 Judge0
	// Retention says when Serve deletes runs, events and idempotency keys.
	Retention Retention
	// Logger defaults to slog.Default().
	Logger *slog.Logger
}

// Validate reports every setting that New would refuse.
func (c Config) Validate() error {
	errs := []error{c.OIDC.validate(), c.Judge0.validate(), c.Retention.validate()}
	if c.AdminToken != "" && len(c.AdminToken) < minAdminTokenLength {
		errs = append(errs, fmt.Errorf("GAVEL_ADMIN_TOKEN has %d characters and needs at least %d", len(c.AdminToken), minAdminTokenLength))
	}
	for _, key := range c.SecretKeys {
		if len(key) < minSecretKeyLength {
			errs = append(errs, fmt.Errorf("a key in GAVEL_SECRET_KEY or secret.key has %d characters and needs at least %d, without spaces", len(key), minSecretKeyLength))
		}
	}
	if c.SubmissionsPerMinute < 0 {
		errs = append(errs, errors.New("submissions per minute cannot be negative"))
	}
	if c.PublicURL != "" && !isOrigin(c.origin()) {
		errs = append(errs, fmt.Errorf("the public URL %q must look like https://judge.example.edu, without a path", c.PublicURL))
	}
	return errors.Join(errs...)
}

func (c Config) origin() string { return strings.TrimSuffix(c.PublicURL, "/") }

func isOrigin(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (text == "http://"+u.Host || text == "https://"+u.Host)
}
