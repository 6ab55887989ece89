package web

import (
	"log/slog"
	"net/netip"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"
)

// noticeUntrustedProxy logs, once, the address of a nearby proxy that the operator has not named.
// Behind it all users would share one throttle.
func noticeUntrustedProxy(trusted []netip.Prefix, logger *slog.Logger) echo.MiddlewareFunc {
	var once sync.Once
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			if request.Header.Get(echo.HeaderXForwardedFor) == "" {
				return next(c)
			}
			remote, _ := netip.ParseAddrPort(request.RemoteAddr) // What is no address is not nearby.
			peer := remote.Addr().Unmap()
			if (peer.IsPrivate() || peer.IsLoopback()) && !slices.ContainsFunc(trusted, func(p netip.Prefix) bool { return p.Contains(peer) }) {
				once.Do(func() {
					logger.WarnContext(request.Context(), "X-Forwarded-For was ignored; if this address is your proxy's, add it to --trusted-proxy", "address", peer)
				})
			}
			return next(c)
		}
	}
}
