package main

import (
	byteorder "encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// withGateway adds the default gateway to proxies that name the machine itself.
// A container sees its host's connections come from there, and not from loopback.
func withGateway(proxies []netip.Prefix, routeTable string) ([]netip.Prefix, error) {
	if !slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Addr().IsLoopback() }) {
		return proxies, nil
	}
	table, err := os.ReadFile(routeTable)
	if err != nil {
		return nil, fmt.Errorf("--host-is-gateway: %w", err)
	}
	for line := range strings.Lines(string(table)) {
		// Interface, destination, gateway; an address is one number in the machine's byte order.
		route := strings.Fields(line)
		if len(route) < 3 || route[1] != "00000000" {
			continue
		}
		if number, err := strconv.ParseUint(route[2], 16, 32); err == nil && number != 0 {
			gateway := netip.AddrFrom4([4]byte(byteorder.NativeEndian.AppendUint32(nil, uint32(number))))
			return append(proxies, netip.PrefixFrom(gateway, gateway.BitLen())), nil
		}
	}
	return nil, errors.New("--host-is-gateway: there is no default route, so turn it off and name the proxy's address in --trusted-proxy")
}
