package site

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
)

const (
	sessionCookie  = "gavel_session"
	flashCookie    = "gavel_flash"
	languageCookie = "gavel_language"
	actorKey       = "pages.actor"
)

// Identify finds out, once per request, who holds the session cookie.
func Identify(c echo.Context) error {
	a, routed := c.Get(appKey).(*app.App)
	secret := SessionSecret(c)
	if !routed || secret == "" || c.Get(actorKey) != nil {
		return nil
	}
	actor, err := a.Accounts.SessionActor(c.Request().Context(), secret)
	c.Set(actorKey, actor)
	return err
}

// Actor is who is asking: the zero Actor for a visitor.
func Actor(c echo.Context) access.Actor {
	actor, _ := c.Get(actorKey).(access.Actor)
	return actor
}

// SessionSecret is the content of the session cookie, if there is one.
func SessionSecret(c echo.Context) string { return cookie(c, sessionCookie) }

// StartSession signs the browser in.
func StartSession(c echo.Context, session accounts.Session) {
	setCookie(c, sessionCookie, session.Secret, time.Until(session.ExpiresAt))
}

// EndSession makes the browser forget its session.
func EndSession(c echo.Context) { dropCookie(c, sessionCookie) }

// RememberLanguage keeps the programming language that this browser used last.
func RememberLanguage(c echo.Context, id string) { setCookie(c, languageCookie, id, 365*24*time.Hour) }

// LastLanguage is what RememberLanguage kept, if anything.
func LastLanguage(c echo.Context) string { return cookie(c, languageCookie) }

// Redirect ends an action by sending the browser to a page, which shows the message if there is one.
func Redirect(c echo.Context, path, message string) error {
	if message != "" {
		setCookie(c, flashCookie, url.QueryEscape(message), time.Minute)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// RedirectScript is Redirect for a form that a script may have sent. The script is told where to go, since following
// the redirection itself would use up the message.
func RedirectScript(c echo.Context, path, message string) error {
	if !WantsFragment(c) {
		return Redirect(c, path, message)
	}
	setCookie(c, flashCookie, url.QueryEscape(message), time.Minute)
	c.Response().Header().Set(fragmentHeader, "1")
	c.Response().Header().Set("Gavel-Location", path)
	markSent(c)
	return c.NoContent(http.StatusNoContent)
}

func takeFlash(c echo.Context) string {
	message, _ := url.QueryUnescape(cookie(c, flashCookie)) // a mangled message is dropped
	if message != "" {
		dropCookie(c, flashCookie)
	}
	return message
}

// Absolute turns a path into an address to hand to someone else.
func Absolute(c echo.Context, path string) string {
	if public := publicURL(c); public != "" {
		return strings.TrimSuffix(public, "/") + path
	}
	return "http://" + c.Request().Host + path
}

func publicURL(c echo.Context) string {
	if a, routed := c.Get(appKey).(*app.App); routed {
		return a.PublicURL
	}
	return ""
}

func cookie(c echo.Context, name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return found.Value
}

func dropCookie(c echo.Context, name string) { setCookie(c, name, "", -time.Second) }

func setCookie(c echo.Context, name, value string, lifetime time.Duration) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // a browser would drop a Secure cookie from a plain-HTTP site
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(publicURL(c), "https:"),
	})
}
