// Package outbound makes requests to addresses that users chose, without letting them reach the server's own networks.
package outbound

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"
)

const (
	maxURLBytes    = 2000
	maxRedirects   = 3
	maxHeaderBytes = 64 << 10
)

// Guard is an HTTP client that connects only to public addresses, and to those that the operator allows.
type Guard struct {
	allowed []netip.Prefix
	client  *http.Client
}

// New returns a guard that also permits the allowed networks.
func New(allowed []netip.Prefix) *Guard {
	g := &Guard{allowed: allowed}
	// The transport has no Proxy, since the guard would then see only the proxy's address.
	g.client = &http.Client{CheckRedirect: checkRedirect, Transport: &http.Transport{
		DialContext:            (&net.Dialer{Control: g.control}).DialContext,
		TLSHandshakeTimeout:    15 * time.Second,
		MaxIdleConns:           100,
		MaxIdleConnsPerHost:    8,
		IdleConnTimeout:        30 * time.Second,
		MaxResponseHeaderBytes: maxHeaderBytes,
		DisableCompression:     true,
	}}
	return g
}

// Do sends a request, whose context should have a deadline.
func (g *Guard) Do(request *http.Request) (*http.Response, error) {
	return g.client.Do(request)
}

// control sees each address just before it is connected to, so neither a name's records nor a redirect get around it.
func (g *Guard) control(_, address string, _ syscall.RawConn) error {
	peer, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	if !g.permits(peer.Addr()) {
		return refusal(peer.Addr().String())
	}
	return nil
}

func refusal(host string) error {
	return fmt.Errorf("%s is a private, loopback or reserved address, which only the operator can allow, with --webhook-allow", host)
}

// checkRedirect follows only redirects that keep the body and the encryption. After any other, the body would count as delivered.
func checkRedirect(next *http.Request, earlier []*http.Request) error {
	keepsBody := next.Response.StatusCode == http.StatusTemporaryRedirect || next.Response.StatusCode == http.StatusPermanentRedirect
	downgrades := earlier[len(earlier)-1].URL.Scheme == "https" && next.URL.Scheme != "https"
	if !keepsBody || downgrades || len(earlier) > maxRedirects {
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer") // a receiver's URL often holds a secret
	return nil
}

// numericHost matches what some resolvers read as an IPv4 address, such as 2130706433 and 0x7f.1.
var numericHost = regexp.MustCompile(`(^|\.)(\d+|0x[0-9a-f]*)$`)

// Check says why a URL is of no use, as far as that shows without resolving its host. The message is safe to show.
func (g *Guard) Check(address string) error {
	if len(address) > maxURLBytes {
		return fmt.Errorf("it may have at most %d bytes", maxURLBytes)
	}
	u, err := url.Parse(address)
	if err != nil || !utf8.ValidString(address) || strings.ContainsRune(address, 0) || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return errors.New("it must look like https://example.org/path")
	}
	if port, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || port == 0) {
		return errors.New("its port must be between 1 and 65535")
	}
	return g.checkHost(strings.TrimSuffix(strings.ToLower(u.Hostname()), "."))
}

func (g *Guard) checkHost(host string) error {
	switch literal, err := netip.ParseAddr(host); {
	case err == nil:
		if !g.permits(literal) {
			return refusal(host)
		}
	case host == "localhost" || strings.HasSuffix(host, ".localhost"):
		if !g.permits(netip.AddrFrom4([4]byte{127, 0, 0, 1})) && !g.permits(netip.IPv6Loopback()) {
			return refusal(host)
		}
	case numericHost.MatchString(host):
		return fmt.Errorf("%s is neither a name nor an IP address in its usual form", host)
	}
	return nil
}
