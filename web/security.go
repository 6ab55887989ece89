package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/judge0"
)

const contentSecurityPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

func securityHeaders(publicURL string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			header := c.Response().Header()
			header.Set("Content-Security-Policy", contentSecurityPolicy)
			header.Set("X-Content-Type-Options", "nosniff")
			header.Set("Cross-Origin-Opener-Policy", "same-origin")
			// One-time links carry their secret in the path.
			header.Set("Referrer-Policy", "same-origin")
			if strings.HasPrefix(publicURL, "https:") {
				header.Set("Strict-Transport-Security", "max-age=31536000")
			}
			return next(c)
		}
	}
}

// refuseCrossOrigin stops other sites' pages from posting forms with a visitor's
// cookie. The APIs take no cookies, so they have nothing to forge.
func refuseCrossOrigin(publicURL string) (echo.MiddlewareFunc, error) {
	protection := http.NewCrossOriginProtection()
	if publicURL != "" {
		if err := protection.AddTrustedOrigin(publicURL); err != nil {
			return nil, err
		}
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if !isAPI(c.Request()) && !judge0.Serves(c.Request()) && protection.Check(c.Request()) != nil {
				return fault.New(fault.Forbidden, "this form was sent from another site, so it was refused")
			}
			return next(c)
		}
	}, nil
}

// clientAddress believes X-Forwarded-For only from the operator's proxies.
// Echo would otherwise believe it from anyone, and throttles could be dodged.
func clientAddress(proxies []netip.Prefix) echo.IPExtractor {
	if len(proxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trust = append(trust, echo.TrustIPRange(&net.IPNet{
			IP: proxy.Masked().Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen()),
		}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}
