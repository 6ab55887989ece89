package pages

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"path"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type errorText struct{ title, advice string }

var errorTexts = map[int]errorText{
	http.StatusForbidden:             {"Not open to you", "If you need access, ask the person who is responsible for it, or an administrator."},
	http.StatusNotFound:              {"Nothing here", "Check the address, and that you are signed in to the right account."},
	http.StatusRequestEntityTooLarge: {"Too much at once", "Nothing was saved. Go back and send it in smaller parts."},
	http.StatusTooManyRequests:       {"A little too fast", "Nothing was saved. Wait a moment, then reload this page."},
	http.StatusInternalServerError:   {"Gavel's fault, not yours", "Try again. If it keeps happening, tell an administrator when it did."},
	http.StatusServiceUnavailable:    {"Gavel is busy", "Wait a moment, then reload this page."},
}

// WriteError answers with the page for err. Someone who must sign in is sent to do so, and back afterwards.
func WriteError(c echo.Context, err error) {
	c.Response().Header().Set("Cache-Control", "no-store")
	refusal := fault.From(err)
	if site.WantsFragment(c) {
		site.SetRefusalStatus(c, refusal)
		_ = site.RenderFragment(c, ui.Refusal(ui.Form{Message: site.Sentence(refusal.Message)})) // fails only when the browser has gone
		return
	}
	if refusal.Code == fault.Unauthenticated {
		_ = site.Redirect(c, "/sign-in?next="+url.QueryEscape(returnPath(c.Request())), "") // fails only on a bad status
		return
	}
	if errors.Is(err, echo.ErrMethodNotAllowed) && c.Request().Method == http.MethodGet {
		// A refused form leaves its action in the address bar. The page that holds the form is one step up.
		_ = site.Redirect(c, site.LocalPath(path.Dir(c.Request().URL.EscapedPath()), "/"), "")
		return
	}
	site.SetRefusalStatus(c, refusal)
	status, cause := refusal.Code.Status(), site.Sentence(refusal.Message)
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		status, cause = routing.Code, ""
		site.SetStatus(c, status)
	}
	text := cmp.Or(errorTexts[status], errorText{"That did not work", "Go back and try again."})
	_ = site.Identify(c) // if this fails too, the page is shown as to a visitor
	if site.Render(c, text.title, ui.Medium, errorPage(status, text, cause)) != nil && !c.Response().Committed {
		http.Error(c.Response(), text.title, status)
	}
}

// returnPath is the page that was asked for, or that held the form that was sent.
func returnPath(request *http.Request) string {
	if request.Method == http.MethodGet {
		return request.URL.RequestURI()
	}
	if from, err := url.Parse(request.Referer()); err == nil && from.Host == request.Host {
		return from.RequestURI()
	}
	return "/"
}
