package web

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestForwardedAddressesAreBelievedOnlyFromTrustedProxies(t *testing.T) {
	proxy := []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
	for _, c := range []struct {
		trusted    []netip.Prefix
		peer, want string
	}{
		{nil, "127.0.0.1:1", "127.0.0.1"},
		{proxy, "127.0.0.1:1", "127.0.0.1"},
		{proxy, "198.51.100.7:1", "192.0.2.2"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {"192.0.2.1, 192.0.2.2"}}}
		if got := clientAddress(c.trusted)(request); got != c.want {
			t.Errorf("from %s, trusting %v: got %s, want %s", c.peer, c.trusted, got, c.want)
		}
	}
}

func TestConfigIsValidated(t *testing.T) {
	for _, c := range []struct {
		config Config
		valid  bool
	}{
		{Config{}, true},
		{Config{PublicURL: "https://judge.example.edu/"}, true},
		{Config{PublicURL: "https://example.edu/judge"}, false},
		{Config{PublicURL: "judge.example.edu"}, false},
		{Config{AdminToken: "0123456789012345678901234567890"}, false},
		{Config{AdminToken: "01234567890123456789012345678901"}, true},
		{Config{SubmissionsPerMinute: -1}, false},
	} {
		if err := c.config.Validate(); (err == nil) != c.valid {
			t.Errorf("%+v: %v", c.config, err)
		}
	}
}
