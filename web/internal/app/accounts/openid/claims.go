package openid

import "strings"

const (
	emailClaim    = "email"
	verifiedClaim = "email_verified"
)

// Identity is who the provider vouches for. Issuer and Subject name them for good; the rest may change or be empty.
type Identity struct {
	Issuer, Subject string
	Username, Name  string
	// Email is empty unless the provider has verified it.
	Email string
}

type claims map[string]any

func (c claims) text(name string) string {
	value, _ := c[name].(string)
	return strings.TrimSpace(value)
}

func (c claims) complete(usernameClaim string) bool {
	return c.text(usernameClaim) != "" && c.verifiedEmail() != "" && c.text("name") != ""
}

func (c claims) verifiedEmail() string {
	// Some providers write the flag as a string.
	if verified, _ := c[verifiedClaim].(bool); verified || c.text(verifiedClaim) == "true" {
		return c.text(emailClaim)
	}
	return ""
}

// fillFrom adds what is missing. An address and its flag move together, so that one never vouches for another.
func (c claims) fillFrom(profile claims) {
	if c.verifiedEmail() == "" {
		c[emailClaim], c[verifiedClaim] = profile[emailClaim], profile[verifiedClaim]
	}
	for name, value := range profile {
		if _, known := c[name]; !known {
			c[name] = value
		}
	}
}

func (c claims) identity(config Config, subject string) Identity {
	who := Identity{
		Issuer: config.Issuer, Subject: subject, Username: c.text(config.UsernameClaim), Name: c.text("name"), Email: c.verifiedEmail(),
	}
	if config.UsernameClaim == emailClaim {
		who.Username = who.Email
	}
	return who
}
