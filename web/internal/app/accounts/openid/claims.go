package openid

import (
	"slices"
	"strings"
)

const (
	emailClaim    = "email"
	verifiedClaim = "email_verified"
	// personalTenant stands for Microsoft's personal accounts, which no institution administers.
	personalTenant = "9188040d-6c67-4c5b-b112-36a304b66dad"
)

// Identity is who the provider vouches for. Issuer and Subject name them for good; the rest may change or be empty.
type Identity struct {
	Issuer, Subject string
	// What a new account takes. Email is empty unless the provider has verified it.
	Username, Name, Email string
	// Logins and Addresses are proven to be the person's, in lower case.
	Logins, Addresses []string
	// Likely holds logins that are theirs if the name agrees too: the first part of an address at the site's institution.
	Likely []string
	// Unproven holds logins and addresses that may be theirs, and open no account.
	Unproven []string
}

type claims map[string]any

func (c claims) text(name string) string {
	value, _ := c[name].(string)
	return strings.TrimSpace(value)
}

// flag reads a Boolean, which some providers write as a string.
func (c claims) flag(name string) bool {
	set, _ := c[name].(bool)
	return set || strings.EqualFold(c.text(name), "true") || c.text(name) == "1"
}

// fromEntra knows Microsoft Entra ID by its tenant claim.
func (c claims) fromEntra() bool { return c.text("tid") != "" }

// tenantMember reports whether an Entra tenant's administrators gave the person their sign-in name, at a domain that
// the tenant has proven. Guests and the customers of an external tenant bring their own.
func (c claims) tenantMember(issuer string) bool {
	guest, _ := c["acct"].(float64)
	home := c.text("idp")
	return c.fromEntra() && c.text("tid") != personalTenant && guest == 0 && !c.flag("acct") &&
		(home == "" || home == issuer || strings.Contains(home, c.text("tid"))) &&
		!strings.Contains(issuer, ".ciamlogin.com") && !strings.Contains(issuer, ".b2clogin.com")
}

// complete reports whether the profile could add nothing. Entra's has neither a username nor a verified address.
func (c claims) complete(usernameClaim string) bool {
	return c.fromEntra() || c.text(usernameClaim) != "" && c.verifiedEmail() != "" && c.text("name") != ""
}

func (c claims) verifiedEmail() string {
	// Entra has no email_verified, but can say that the address's domain is verified.
	if c.flag(verifiedClaim) || c.flag("xms_edov") {
		return c.text(emailClaim)
	}
	return ""
}

// fillFrom adds what is missing. An address and its flag move together, so that one never vouches for another.
func (c claims) fillFrom(profile claims) {
	if c.verifiedEmail() == "" {
		for _, name := range []string{emailClaim, verifiedClaim, "xms_edov"} {
			c[name] = profile[name]
		}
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
	member := c.tenantMember(config.Issuer)
	if c.fromEntra() && !member && config.UsernameClaim == "preferred_username" {
		who.Unproven = withKey(who.Unproven, who.Username)
	} else {
		who.Logins = withKey(who.Logins, who.Username)
	}
	if member {
		who.addAddress(config, c.text("preferred_username"), true)
		if who.Email == "" {
			who.Unproven = withKey(who.Unproven, c.text(emailClaim))
		}
	}
	who.addAddress(config, who.Email, false)
	return who
}

// addAddress takes a proven address. Its first part is a login only at the institution's own domain.
func (who *Identity) addAddress(config Config, address string, ofTenant bool) {
	mailbox, domain, found := strings.Cut(strings.ToLower(address), "@")
	if !found {
		return
	}
	who.Addresses = withKey(who.Addresses, address)
	switch {
	case slices.Contains(config.Domains, domain):
		who.Logins = withKey(who.Logins, mailbox)
	case len(config.Domains) > 0:
	case ofTenant || strings.HasSuffix("."+config.SiteHost, "."+domain):
		who.Likely = withKey(who.Likely, mailbox)
	default:
		who.Unproven = withKey(who.Unproven, mailbox)
	}
}

func withKey(keys []string, key string) []string {
	if key = strings.ToLower(key); key == "" || slices.Contains(keys, key) {
		return keys
	}
	return append(keys, key)
}
