package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"syscall"
)

// addressFlags say where the server is, to itself and to commands that print links.
type addressFlags struct {
	Listen    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Address to serve on (${default}). With :8080, other machines can connect."`
	PublicURL string `placeholder:"URL" help:"Address that users open, such as https://judge.example.edu. Needed behind a proxy."`
}

func (f addressFlags) listen(ctx context.Context) (net.Listener, error) {
	if _, err := localURL(f.Listen); err != nil {
		return nil, err
	}
	return listenOn(ctx, "--listen", f.Listen)
}

func listenOn(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is in use (is Gavel running already?): choose another address with %s", address, flag)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return listener, nil
}

// siteURL is what links begin with, given the address that the server listens on.
func (f addressFlags) siteURL(listening string) (string, error) {
	if f.PublicURL != "" {
		return strings.TrimRight(f.PublicURL, "/"), nil
	}
	return localURL(listening)
}

// localURL is how this machine reaches a server that listens on address.
func localURL(address string) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return "", fmt.Errorf("--listen: %q is not HOST:PORT, such as 127.0.0.1:8080 or :8080", address)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port), nil
}

// network is a CIDR range, or a single address.
type network netip.Prefix

func (n *network) UnmarshalText(raw []byte) error {
	text := strings.TrimSpace(string(raw))
	if address, err := netip.ParseAddr(text); err == nil {
		*n = network(netip.PrefixFrom(address, address.BitLen()))
		return nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", text)
	}
	*n = network(prefix.Masked())
	return nil
}
