// Package judge0 serves the HTTP API of Judge0 CE 1.13.1. docs/judge0.md lists the differences.
package judge0

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/app/executions"
	"gavel/web/internal/app/fault"
)

const (
	prefix      = "/judge0"
	tokenHeader = "X-Auth-Token" //nolint:gosec // a header's name
)

type server struct{ app *app.App }

type handler func(c echo.Context, client executions.Client) error

// Serves reports whether the request is for this API.
func Serves(r *http.Request) bool {
	return r.URL.Path == prefix || strings.HasPrefix(r.URL.Path, prefix+"/")
}

// Mount adds the API to e, and has the outbox carry its callbacks.
func Mount(e *echo.Echo, a *app.App) {
	s := server{app: a}
	a.Webhooks.CarryCallbacks(s.callbackBody)
	e.Pre(dropSpareSlashes)
	e.Use(answerAsJudge0)
	for route, handle := range map[string]handler{
		"POST /submissions":          s.create,
		"GET /submissions":           s.list,
		"GET /submissions/:token":    s.get,
		"DELETE /submissions/:token": s.delete,
		"POST /submissions/batch":    s.createBatch,
		"GET /submissions/batch":     s.getBatch,
		"GET /languages":             s.activeLanguages,
		"GET /languages/all":         s.allLanguages,
		"GET /languages/:id":         s.language,
		"GET /statuses":              listStatuses,
		"GET /about":                 s.about,
		"GET /version":               showVersion,
		"GET /config_info":           s.configInfo,
		"GET /workers":               s.workers,
		"POST /authenticate":         admit,
		"POST /authorize":            admit,
	} {
		method, path, _ := strings.Cut(route, " ")
		e.Add(method, prefix+path, s.authenticated(handle))
	}
}

// dropSpareSlashes routes as Rails does, for which "//submissions/" is "/submissions".
func dropSpareSlashes(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); Serves(request) {
			parts := strings.FieldsFunc(request.URL.Path, func(r rune) bool { return r == '/' })
			request.URL.Path, request.URL.RawPath = "/"+strings.Join(parts, "/"), ""
		}
		return next(c)
	}
}

// answerAsJudge0 lets any site's scripts call, since no cookie counts here, and gives errors Judge0's shapes.
func answerAsJudge0(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request, header := c.Request(), c.Response().Header()
		if !Serves(request) {
			return next(c)
		}
		header.Set(echo.HeaderCacheControl, "no-store")
		header.Set(echo.HeaderAccessControlAllowOrigin, "*")
		header.Set(echo.HeaderAccessControlExposeHeaders, echo.HeaderRetryAfter)
		if request.Method == http.MethodOptions {
			header.Set(echo.HeaderAccessControlAllowMethods, "GET, POST, DELETE")
			header.Set(echo.HeaderAccessControlAllowHeaders, request.Header.Get(echo.HeaderAccessControlRequestHeaders))
			header.Set(echo.HeaderAccessControlMaxAge, "7200")
			return c.NoContent(http.StatusOK)
		}
		err := next(c)
		if err != nil && !c.Response().Committed {
			_ = writeError(c, err) // fails only when the client has gone
		}
		return err // for the log
	}
}

func (s server) authenticated(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		var bearer string
		if words := strings.Fields(c.Request().Header.Get(echo.HeaderAuthorization)); len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
			bearer = words[1]
		}
		secret := cmp.Or(c.Request().Header.Get(tokenHeader), c.QueryParam(tokenHeader), bearer)
		actor, err := s.app.Accounts.TokenActor(c.Request().Context(), secret)
		if err != nil {
			return err
		}
		return handle(c, executions.NewClient(actor, secret))
	}
}

func admit(c echo.Context, _ executions.Client) error { return c.NoContent(http.StatusOK) }

// badRequestError is answered with 400 and its text.
type badRequestError string

func (e badRequestError) Error() string { return string(e) }

func writeError(c echo.Context, err error) error {
	if bad, ok := errors.AsType[badRequestError](err); ok {
		return c.JSON(http.StatusBadRequest, object{"error": bad})
	}
	refusal := fault.From(err)
	switch {
	case refusal.Code == fault.NotFound || errors.Is(err, echo.ErrNotFound) || errors.Is(err, echo.ErrMethodNotAllowed):
		return c.JSON(http.StatusNotFound, object{"status": http.StatusNotFound, "error": "Not Found"})
	case refusal.Code == fault.Unauthenticated:
		return c.NoContent(http.StatusUnauthorized)
	case refusal.Code == fault.TooFrequent:
		c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
	}
	return c.JSON(refusal.Code.Status(), object{"error": refusal.Message})
}

type object = map[string]any
