package openid

import "testing"

func TestOnlyAVerifiedAddressCounts(t *testing.T) {
	const address = "ada@example.edu"
	for name, c := range map[string]struct {
		token, profile claims
		want           string
	}{
		"verified":               {claims{"email": address, "email_verified": true}, nil, address},
		"flag as a string":       {claims{"email": address, "email_verified": "true"}, nil, address},
		"only in the profile":    {claims{}, claims{"email": address, "email_verified": true}, address},
		"unverified":             {claims{}, claims{"email": address, "email_verified": "false"}, ""},
		"no flag":                {claims{}, claims{"email": address}, ""},
		"the token's flag alone": {claims{"email_verified": true}, claims{"email": address}, ""},
		"the profile's alone":    {claims{"email": address}, claims{"email_verified": true}, ""},
	} {
		c.token.fillFrom(c.profile)
		if who := c.token.identity(Config{UsernameClaim: "email"}, "1"); who.Email != c.want || who.Username != c.want {
			t.Errorf("%s: got %+v, want %q as address and username", name, who, c.want)
		}
	}
}
