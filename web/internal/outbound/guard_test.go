package outbound

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func allowing(networks ...string) *Guard {
	var allowed []netip.Prefix
	for _, network := range networks {
		allowed = append(allowed, netip.MustParsePrefix(network))
	}
	return New(allowed)
}

// Check makes no connection and looks up no name.
func TestCheck(t *testing.T) {
	guard := allowing("10.1.0.0/16", "fd00:1::/32")
	for cause, hosts := range map[string]string{
		"": "example.org example.org.:8443 user:word@example.org 1password.example 8.8.8.8 172.32.0.1 [2606:4700::1] " +
			"[64:ff9b::808:808] 10.1.2.3 [::ffff:10.1.2.3] [fd00:1::5]",
		"--webhook-allow": "127.0.0.1 127.9.9.9:80 127.0.0.1. 0.0.0.0 10.2.0.1 172.31.0.1 192.168.1.1 169.254.169.254 100.100.100.200 " +
			"198.18.0.1 224.0.0.1 255.255.255.255 localhost LOCALHOST. a.localhost example.org@127.0.0.1 [::] [::1] [::127.0.0.1] " +
			"[::ffff:127.0.0.1] [::ffff:0:7f00:1] [64:ff9b::7f00:1] [64:ff9b:1::808:808] [2002:7f00:1::] [2001::1] [fe80::1] " +
			"[fe80::1%25eth0] [fd00:2::1] [fec0::1] [ff02::1]",
		"usual form": "2130706433 0x7f000001 0177.0.0.1 127.1 0x7f.1",
		"port":       "example.org:0 example.org:65536",
		"look like":  ":80 [::1 exa\x00mple.org example.org/\xff example.org/#\x00",
		"at most":    "example.org/" + strings.Repeat("a", maxURLBytes),
	} {
		for host := range strings.FieldsSeq(hosts) {
			err := guard.Check("http://" + host)
			if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
				t.Errorf("%.40q: %v, want %q", host, err, cause)
			}
		}
	}
	for _, address := range []string{"file:///etc/passwd", "gopher://example.org", "example.org", ""} {
		if guard.Check(address) == nil {
			t.Errorf("%q passes", address)
		}
	}
}

func TestAnIPv4AddressFaresAlikeInEveryForm(t *testing.T) {
	guard := New(nil)
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.OneOf(rapid.SampledFrom([]byte{0, 10, 127, 169, 172, 192}), rapid.Byte()).Draw(t, "first")
		address := netip.AddrFrom4([4]byte(append([]byte{first}, rapid.SliceOfN(rapid.Byte(), 3, 3).Draw(t, "rest")...)))
		permitted := guard.permits(address)
		if permitted && (!address.IsGlobalUnicast() || address.IsPrivate()) {
			t.Fatalf("%s is permitted", address)
		}
		for _, prefix := range []string{"::ffff:", "64:ff9b::"} {
			if guard.permits(netip.MustParseAddr(prefix+address.String())) != permitted {
				t.Fatalf("%s%s differs from %[2]s", prefix, address)
			}
		}
	})
}

// listen serves on a loopback address, and counts connections.
func listen(t *testing.T, host string, handler http.HandlerFunc) (url string, connections *atomic.Int32) {
	t.Helper()
	listener, err := net.Listen("tcp", host+":0")
	if err != nil {
		t.Fatal(err)
	}
	connections = new(atomic.Int32)
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler, ConnState: func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}}}
	server.Start()
	t.Cleanup(server.Close)
	return server.URL, connections
}

// post returns the answer's status and body, or the error.
func post(t *testing.T, guard *Guard, url string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader("the body"))
	if err != nil {
		t.Fatal(err)
	}
	response, err := guard.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.Status + ": " + string(body)
}

func TestConnectionsAndRedirectsPassTheGuard(t *testing.T) {
	inner, reached := listen(t, "127.0.0.1", func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
	outer, _ := listen(t, "127.0.0.2", func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/found":
			http.Redirect(w, r, inner, http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusPermanentRedirect)
		default:
			http.Redirect(w, r, inner, http.StatusTemporaryRedirect)
		}
	})
	outerOnly, both := allowing("127.0.0.2/32"), allowing("127.0.0.0/8")
	for _, url := range []string{
		inner, outer, strings.Replace(inner, "127.0.0.1", "localhost", 1), strings.Replace(inner, "127.0.0.1", "[::ffff:127.0.0.1]", 1),
	} {
		if got := post(t, outerOnly, url); !strings.Contains(got, "--webhook-allow") {
			t.Errorf("%s: %s", url, got)
		}
	}
	for path, want := range map[string]string{"/found": "302", "/loop": "308"} {
		if got := post(t, both, outer+path); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", path, got)
		}
	}
	if reached.Load() != 0 {
		t.Error("the inner listener was connected to")
	}
	if got := post(t, both, outer); got != "200 OK: the body" {
		t.Errorf("an allowed redirect: %s", got)
	}
}

// Go never proxies loopback, and reads the variables only once, so no request of a test could show this.
func TestProxyVariablesAreIgnored(t *testing.T) {
	if New(nil).client.Transport.(*http.Transport).Proxy != nil {
		t.Error("the transport has a proxy")
	}
}
